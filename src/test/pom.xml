<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>toybench</groupId>
    <artifactId>toybench</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>toybench-app-tests</artifactId>
  <description>Tests of the whole app: its window, its commands and its architecture.</description>

  <properties>
    <!-- These tests run much code briefly, so the optimising compiler costs more than it saves. -->
    <toybench.testCompiler>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m</toybench.testCompiler>
  </properties>

  <dependencies>
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>java</testSourceDirectory>
    <testResources>
      <testResource>
        <directory>resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>java/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tests use the real pointer and focus, so on one display they must take turns. -->
    <profile>
      <id>own-displays</id>
      <properties>
        <forkCount>4</forkCount>
      </properties>
    </profile>
  </profiles>
</project>
