<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>toybench</groupId>
    <artifactId>toybench</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>toybench-lint</artifactId>
  <packaging>pom</packaging>
  <description>
    Runs the linter on every module's code. Nothing waits for it, so it has the second core while
    the rest wait for the engine.
  </description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>14.4.0</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>${toybench.root}/config/checkstyle.xml</configLocation>
          <sourceDirectories>
            <sourceDirectory>${toybench.root}</sourceDirectory>
          </sourceDirectories>
          <includes>**/src/*/java/**/*.java</includes>
          <excludes>**/target/**</excludes>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
        </configuration>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
