plugins {
    kotlin("jvm") version "2.3.21"
    application
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation(platform("io.torchbridge:torchbridge-bom:0.1.0"))
    implementation("io.torchbridge:torchbridge-kotlin")
    testImplementation("io.torchbridge:torchbridge-junit")
    testImplementation("org.junit.jupiter:junit-jupiter:6.1.3")
    testRuntimeOnly("org.junit.platform:junit-platform-launcher")
}

kotlin { compilerOptions { allWarningsAsErrors = true } }

application { mainClass = "MainKt" }

tasks.test { useJUnitPlatform() }
