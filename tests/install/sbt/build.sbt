scalaVersion := "3.3.7"
resolvers += Resolver.mavenLocal
libraryDependencies += "io.torchbridge" %% "torchbridge-scala" % "0.1.0"
run / fork := true
