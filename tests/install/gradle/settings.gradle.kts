pluginManagement {
    repositories { mavenCentral() }
}

rootProject.name = "app"
