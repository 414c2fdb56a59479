<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>muster</groupId>
    <artifactId>muster</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>muster-mpj</artifactId>
  <description>Package mpi, as in mpiJava 1.2 and MPJ Express.</description>

  <dependencies>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
