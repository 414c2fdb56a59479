package muster.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(
    packages = {"muster", "mpi"},
    importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
  @ArchTest
  static final ArchRule MODULES_DEPEND_ONLY_ON_THOSE_BELOW =
      layeredArchitecture()
          .consideringOnlyDependenciesInLayers()
          .withOptionalLayers(true)
          .layer("examples")
          .definedBy("muster.examples..")
          .layer("app")
          .definedBy("muster.app..")
          .layer("engine")
          .definedBy("muster.engine..")
          .layer("mpi")
          .definedBy("mpi..")
          .layer("runtime")
          .definedBy("muster.runtime..")
          .layer("transports")
          .definedBy("muster.transport..")
          .layer("native")
          .definedBy("muster.libc..")
          .whereLayer("examples")
          .mayOnlyAccessLayers("mpi")
          .whereLayer("app")
          .mayOnlyAccessLayers("engine", "runtime", "transports")
          .whereLayer("engine")
          .mayOnlyAccessLayers("runtime", "transports")
          .whereLayer("mpi")
          .mayOnlyAccessLayers("runtime")
          .whereLayer("runtime")
          .mayOnlyAccessLayers("transports", "native")
          .whereLayer("transports")
          .mayOnlyAccessLayers("native")
          .whereLayer("native")
          .mayNotAccessAnyLayer();

  @ArchTest
  static final ArchRule ONLY_THE_WINDOW_SEES_JAVAFX =
      noClasses()
          .that()
          .resideOutsideOfPackage("muster.app.window..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("javafx..");

  @ArchTest
  static final ArchRule WHAT_A_RANK_LOADS_NEEDS_ONLY_THE_JDK =
      classes()
          .that()
          .resideInAnyPackage("mpi..", "muster.runtime..", "muster.transport..", "muster.libc..")
          .should()
          .onlyDependOnClassesThat()
          .resideInAnyPackage("mpi..", "muster..", "java..", "javax.crypto..", "org.jspecify..");
}
