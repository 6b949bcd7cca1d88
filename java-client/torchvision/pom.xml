<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.torchbridge</groupId>
    <artifactId>torchbridge-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>torchbridge-torchvision</artifactId>
  <name>torchbridge for torchvision</name>
  <description>Typed Java for torchvision</description>

  <dependencies>
    <dependency>
      <groupId>io.torchbridge</groupId>
      <artifactId>torchbridge</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>torchbridge-torchvision</finalName>
    <sourceDirectory>src/generated/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>io.torchbridge.torchvision</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
