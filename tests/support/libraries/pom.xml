<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>invar</groupId>
  <artifactId>invar-test-libraries</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>The jars of the tests' projects that have no build tool, which is the quickest kind.</description>

  <dependencies>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
    </dependency>
  </dependencies>
</project>
