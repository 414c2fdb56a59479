<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>muster</groupId>
    <artifactId>muster</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>muster-benchmarks</artifactId>
  <description>The Java programs that benchmarks/compare times beside their C twins.</description>

  <dependencies>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-mpi</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-launcher-engine</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
