<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>toybench</groupId>
    <artifactId>toybench</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>toybench-assets</artifactId>
  <description>The sources of models and sounds, and the code that bakes them.</description>

  <dependencies>
    <!-- Provided: the app gets this module's baked sounds, never its tools. -->
    <dependency>
      <groupId>toybench</groupId>
      <artifactId>toybench-shared-ui</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.fxyz3d</groupId>
      <artifactId>fxyz3d</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- FXyz3D's triangulator logs through SLF4J, which warns on each run without a logger. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.7</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>classpath-for-bake</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <excludeGroupIds>org.openjfx</excludeGroupIds>
              <includeScope>compile</includeScope>
              <outputFile>${project.build.directory}/classpath.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- In a JVM of its own, because Maven's has the optimising compiler turned off. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bake-sounds</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>toybench.assets.sound.BakeSounds</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>${project.build.directory}/wav</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <exclude>toybench/assets/**</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
