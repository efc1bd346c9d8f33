<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>toybench</groupId>
    <artifactId>toybench</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>toybench-editors</artifactId>
  <description>The live tuner.</description>

  <dependencies>
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-shared-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
    </dependency>
    <dependency>
      <groupId>eu.hansolo</groupId>
      <artifactId>tilesfx</artifactId>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
    </dependency>
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-circuit-puzzle</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
