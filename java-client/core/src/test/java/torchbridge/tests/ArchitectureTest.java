package torchbridge.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.torchbridge.Torch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("no-lane")
class ArchitectureTest {
  private static final JavaClasses CLIENT =
      new ClassFileImporter()
          .importUrl(Torch.class.getProtectionDomain().getCodeSource().getLocation());

  private static final String INTERNAL = "io.torchbridge.internal";

  /** From the top down. The packages of one layer do not import each other either. */
  private static final List<String> LAYERS =
      List.of(
          "launch",
          "hosted",
          "lifecycle",
          "tables",
          "distributed files modules",
          "ops transfer",
          "commands",
          "session",
          "queue",
          "plans",
          "transport",
          "errors support system");

  private static String[] packagesOf(List<String> layers) {
    return layers.stream()
        .flatMap(layer -> Stream.of(layer.split(" ")))
        .map(name -> INTERNAL + "." + name)
        .toArray(String[]::new);
  }

  @Test
  void anInternalPackageImportsOnlyTheLayersBelowIt() {
    for (int layer = 0; layer < LAYERS.size(); layer++) {
      for (String own : packagesOf(LAYERS.subList(layer, layer + 1))) {
        noClasses()
            .that()
            .resideInAPackage(own)
            .should()
            .dependOnClassesThat(
                JavaClass.Predicates.resideInAnyPackage(packagesOf(LAYERS.subList(0, layer + 1)))
                    .and(JavaClass.Predicates.resideOutsideOfPackage(own)))
            .check(CLIENT);
      }
    }
  }

  /** Python finds Version by its name in a jar of any release, so it stays where it is. */
  @Test
  void everyInternalClassIsInALayer() {
    classes()
        .that()
        .resideInAPackage(INTERNAL + "..")
        .and()
        .doNotHaveFullyQualifiedName(INTERNAL + ".Version")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .resideInAnyPackage(packagesOf(LAYERS))
        .check(CLIENT);
  }

  @Test
  void theInternalPackagesFormNoCycle() {
    slices().matching(INTERNAL + ".(**)").should().beFreeOfCycles().check(CLIENT);
  }

  @Test
  void noConstructorOrMethodOfTheApiShowsAnInternalType() {
    List<JavaCodeUnit> api =
        CLIENT.stream()
            .filter(type -> !isInternal(type) && isVisible(type))
            .flatMap(type -> type.getCodeUnits().stream())
            .filter(ArchitectureTest::isVisible)
            .toList();

    assertThat(api).anyMatch(unit -> unit.getOwner().getSimpleName().equals("Linear"));
    assertThat(api)
        .filteredOn(
            unit -> unit.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal))
        .isEmpty();
  }

  private static boolean isInternal(JavaClass type) {
    return type.getPackageName().startsWith(INTERNAL);
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(JavaModifier.PUBLIC)
        || element.getModifiers().contains(JavaModifier.PROTECTED);
  }

  @Test
  void onlyTheInternalsKnowGrpcAndProtobuf() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.torchbridge.internal..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.grpc..", "com.google.protobuf..", "io.torchbridge.v1..")
        .check(CLIENT);
  }

  @Test
  void belowTheFeaturesOnlyTorchImportsThem() {
    noClasses()
        .that()
        .resideInAnyPackage("io.torchbridge", "io.torchbridge.internal..")
        .and()
        .doNotBelongToAnyOf(Torch.class)
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAPackage("io.torchbridge.*..")
                .and(
                    JavaClass.Predicates.resideOutsideOfPackages(
                        "io.torchbridge.internal..", "io.torchbridge.v1..")))
        .check(CLIENT);
  }

  @Test
  void nothingUsesReflectionButToReadAProgramsRecords() {
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName(INTERNAL + ".commands.Records")
        .should()
        .accessClassesThat()
        .resideInAnyPackage("java.lang.reflect..", "sun..")
        .check(CLIENT);
  }

  @Test
  void noPublicNameIsAKeywordOfScalaOrKotlin() {
    noMembers()
        .that()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .resideOutsideOfPackage("io.torchbridge.internal..")
        .should()
        .haveNameMatching(
            "as|def|export|forSome|fun|given|implicit|in|is|lazy|macro|match|object|override"
                + "|sealed|then|trait|type|typealias|typeof|val|var|when|with|yield")
        .check(CLIENT);
  }
}
