<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>muster</groupId>
    <artifactId>muster</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>muster-system-tests</artifactId>
  <description>Tests of the built product, on real SSH hosts and in a real window.</description>

  <properties>
    <!-- The optimising compiler would take more of the cores than it gives back. -->
    <test.jvm.options>-XX:TieredStopAtLevel=1</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-packaging</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <jvm>${project.basedir}/lab/bin/java</jvm>
          <forkCount>2</forkCount>
          <!-- The longest, VerbsTest, must not come last. -->
          <runOrder>reversealphabetical</runOrder>
          <environmentVariables>
            <MUSTER_JDK>${java.home}</MUSTER_JDK>
          </environmentVariables>
          <systemPropertyVariables>
            <muster.checkout>${maven.multiModuleProjectDirectory}</muster.checkout>
            <muster.home>${maven.multiModuleProjectDirectory}/packaging/target/muster</muster.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
