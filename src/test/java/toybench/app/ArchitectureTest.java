package toybench.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import org.junit.jupiter.api.Test;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .importPackages(
              "toybench.engine",
              "toybench.ui",
              "toybench.games",
              "toybench.editors",
              "toybench.launcher");

  private static final String[] SIMULATION = {
    "toybench.games.*.rules..", "toybench.games.*.bot..", "toybench.engine.sim.."
  };

  /** The methods of Math whose results may differ between platforms. */
  private static final Set<String> INEXACT =
      Set.of(
          "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp",
          "expm1", "log", "log10", "log1p", "pow", "cbrt", "hypot", "random");

  @Test
  void importsRunOneWayAndTheShellNamesNoGame() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("launcher")
        .definedBy("toybench.launcher..")
        .layer("editors")
        .definedBy("toybench.editors..")
        .layer("games")
        .definedBy("toybench.games..")
        .layer("shared-ui")
        .definedBy("toybench.ui..")
        .layer("engine")
        .definedBy("toybench.engine..")
        .whereLayer("launcher")
        .mayOnlyAccessLayers("editors", "shared-ui", "engine")
        .whereLayer("editors")
        .mayOnlyAccessLayers("games", "shared-ui", "engine")
        .whereLayer("games")
        .mayOnlyAccessLayers("shared-ui", "engine")
        .whereLayer("shared-ui")
        .mayOnlyAccessLayers("engine")
        .whereLayer("engine")
        .mayNotAccessAnyLayer()
        .check(CODE);
  }

  @Test
  void noGameImportsAnother() {
    slices().matching("toybench.games.(*)..").should().notDependOnEachOther().check(CODE);
  }

  @Test
  void packagesFormNoCycles() {
    slices().matching("toybench.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theEngineTheRulesAndTheBotsNeedNoJavaFx() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "toybench.engine..",
            "toybench.games.*",
            "toybench.games.*.rules..",
            "toybench.games.*.bot..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx..", "toybench.ui..", "toybench.games.*.view..")
        .check(CODE);
  }

  @Test
  void rulesUseNoUnseededRandomnessAndNoHashOrder() {
    noClasses()
        .that()
        .resideInAnyPackage(SIMULATION)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.util\\.(Random|SplittableRandom|concurrent\\.ThreadLocalRandom|UUID|(Identity)?HashMap|HashSet)")
        .check(CODE);
  }

  @Test
  void rulesUseNoWallClockAndNoMathThatDiffersBetweenPlatforms() {
    noClasses()
        .that()
        .resideInAnyPackage(SIMULATION)
        .should()
        .callMethodWhere(
            DescribedPredicate.describe("it is not repeatable", ArchitectureTest::isUnrepeatable))
        .check(CODE);
  }

  /** A picture that is kept any other way freezes in videos. */
  @Test
  void onlyWidgetsCachesNodes() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Widgets.class, Scroller.class)
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "it caches a node",
                call -> Set.of("setCache", "cacheProperty").contains(call.getName())))
        .check(CODE);
  }

  private static boolean isUnrepeatable(JavaMethodCall call) {
    // A record's component may be called "now" without being a clock.
    if (call.getTargetOwner().isRecord()
        && call.getTargetOwner().tryGetField(call.getName()).isPresent()) {
      return false;
    }
    return call.getTargetOwner().isEquivalentTo(Math.class)
        ? INEXACT.contains(call.getName())
        : Set.of("nanoTime", "currentTimeMillis", "now").contains(call.getName());
  }
}
