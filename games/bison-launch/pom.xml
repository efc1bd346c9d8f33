<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>toybench</groupId>
    <artifactId>toybench</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>toybench-bison-launch</artifactId>
  <description>Bison Launch: bounce a luchador bison off gummy bears for as far as he will go.</description>

  <dependencies>
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-shared-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
