<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>muster</groupId>
    <artifactId>muster</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>muster-packaging</artifactId>
  <packaging>pom</packaging>
  <description>Lays the product out in target/muster.</description>

  <dependencies>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-mpi</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-mpj</artifactId>
      <version>${project.version}</version>
      <!-- Its classes clash with muster-mpi's, so no class path may inherit both. -->
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>muster</groupId>
      <artifactId>muster-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>muster</finalName>
    <plugins>
      <plugin>
        <!-- Removing the old files first keeps a running Muster's jars intact. -->
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <descriptors>
                <descriptor>src/main/assembly/product.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
