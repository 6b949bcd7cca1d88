scalaVersion := "3.3.7"
resolvers += "torchbridge" at (baseDirectory.value / "repository").toURI.toString
libraryDependencies += "io.torchbridge" %% "torchbridge-scala" % "0.1.0"
run / fork := true
