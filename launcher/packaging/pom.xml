<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>toybench</groupId>
    <artifactId>toybench</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>toybench-packaging</artifactId>
  <description>Builds the app and its installers. It is no part of the app.</description>

  <dependencies>
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-engine</artifactId>
    </dependency>
    <!-- The tests look at the built app, so a parallel build must finish that first. -->
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-launcher</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
