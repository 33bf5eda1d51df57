<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>invar</groupId>
    <artifactId>invar-probe</artifactId>
    <version>1</version>
  </parent>
  <artifactId>invar-tools</artifactId>
  <description>Outlines Java code, compiles one commit's tests against the other's source, and makes generated calls.</description>

  <dependencies>
    <dependency>
      <groupId>invar</groupId>
      <artifactId>invar-agent</artifactId>
      <version>1</version>
      <scope>provided</scope>
    </dependency>
    <!-- Release 8 hides the compiler tree API. At run time it comes from the JDK. -->
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>javac</artifactId>
      <version>9+181-r4173-1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>org.json</groupId>
      <artifactId>json</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- A reproducer gets a copy of this class. -->
      <resource>
        <directory>src</directory>
        <includes>
          <include>**/Reading.java</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
