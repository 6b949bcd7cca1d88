<?xml version="1.0" encoding="UTF-8"?>
<!-- The root of the other POMs, so that it manages no version but our own. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.torchbridge</groupId>
  <artifactId>torchbridge-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>torchbridge BOM</name>
  <description>Aligns the versions of torchbridge's artifacts</description>

  <properties>
    <!-- The first release must fill these in: an https URL, and a licence's SPDX name. -->
    <torchbridge.repository></torchbridge.repository>
    <torchbridge.license></torchbridge.license>
  </properties>

  <url>${torchbridge.repository}</url>
  <licenses>
    <license>
      <name>${torchbridge.license}</name>
      <url>https://spdx.org/licenses/${torchbridge.license}.html</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>The torchbridge maintainers</name>
      <url>${torchbridge.repository}</url>
    </developer>
  </developers>
  <scm child.scm.connection.inherit.append.path="false" child.scm.url.inherit.append.path="false">
    <connection>scm:git:${torchbridge.repository}</connection>
    <url>${torchbridge.repository}</url>
  </scm>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-junit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-kotlin</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-scala_2.13</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-scala_3</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-spark_2.13</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-stubs</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-torchmetrics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-torchvision</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.torchbridge</groupId>
        <artifactId>torchbridge-transformers</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.6.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireProperty>
                      <property>torchbridge.repository</property>
                      <regex>https://.+</regex>
                      <regexMessage>Set torchbridge.repository in java-client/bom/pom.xml to the project's https URL.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>torchbridge.license</property>
                      <regex>.+</regex>
                      <regexMessage>Set torchbridge.license in java-client/bom/pom.xml to the SPDX name of the project's licence.</regexMessage>
                    </requireProperty>
                    <requireReleaseVersion/>
                    <requireReleaseDeps/>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <!-- After verify, which makes the jars of sources and docs. -->
                <phase>install</phase>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
