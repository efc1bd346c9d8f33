package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.balance.Lab;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.launcher.Main;
import toybench.launcher.bench.BrushFigures;
import toybench.ui.fx.Toolkit;

class BenchTest {
  private static final List<String> KEYS =
      List.of(
          "game",
          "frameRatio",
          "appMsP99",
          "timesRealTime",
          "bytesPerTick",
          "heapMb",
          "frameMs",
          "emptyFrameMs",
          "entities",
          "seed",
          "scaling",
          "brush",
          "lab",
          "startup");

  private static final String BRIEFLY = "--time=0.1";

  @TempDir private Path folder;

  /** If {@code bench} started it, every later test would run with no cap on its frame rate. */
  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void jsonHasEveryFigureInOrderAndThePictureIsOfTheWholeWindow() throws IOException {
    Path shot = folder.resolve("last.png");
    JsonNode line =
        run(
                "bench",
                "monster-block",
                "--at=0",
                "--frames=3",
                "--seed=7",
                BRIEFLY,
                "--json",
                "--shot",
                shot)
            .line();
    assertThat(line.fieldNames()).toIterable().containsExactlyElementsOf(KEYS);
    assertThat(KEYS.subList(1, 9))
        .allSatisfy(key -> assertThat(line.get(key).doubleValue()).as(key).isPositive());
    assertThat(line.get("frameRatio").doubleValue())
        .isCloseTo(
            line.get("frameMs").doubleValue() / line.get("emptyFrameMs").doubleValue(),
            withinPercentage(1));
    assertThat(line.get("seed").longValue()).isEqualTo(7);
    assertThat(line.get("scaling").isNull()).isTrue();
    if (Lab.cores() > 1) {
      assertThat(line.at("/lab/speedUp").doubleValue())
          .isPositive()
          .isCloseTo(
              line.at("/lab/twoThreadRunsPerSecond").doubleValue()
                  / line.at("/lab/oneThreadRunsPerSecond").doubleValue(),
              withinPercentage(1));
    }
    BufferedImage picture = ImageIO.read(shot.toFile());
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1280, 720);
    assertThat(folder.resolve("home")).doesNotExist();
  }

  @Test
  void textNamesEveryFigure() {
    Cli bench =
        run("bench", "monster-block", "--at=0", "--frames=1", "--set=round.seconds=5", BRIEFLY);
    assertThat(bench.exit()).as(bench.err()).isZero();
    assertThat(bench.out())
        .startsWith("monster-block seed 1")
        .contains(
            "empty scene",
            "99th percentile",
            "MB",
            "times real time",
            "bytes a tick",
            "second core");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayTheHeadlessFiguresStandAndTheRestAreNull() throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "bench",
                "odd-arms",
                BRIEFLY,
                "--json")
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    command.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
    command.environment().put("GDK_BACKEND", "x11");
    command.environment().put("TOYBENCH_HOME", folder.resolve("home").toString());
    Cli bench = new Cli(command.start().waitFor(), Files.readString(out), Files.readString(err));
    JsonNode line = bench.line();
    assertThat(line.fieldNames()).toIterable().containsExactlyElementsOf(KEYS);
    assertThat(line.get("lab").isNull()).isEqualTo(Lab.cores() == 1);
    assertThat(KEYS.stream().filter(key -> !key.equals("lab") && line.get(key).isNull()))
        .containsExactly(
            "frameRatio",
            "appMsP99",
            "heapMb",
            "frameMs",
            "emptyFrameMs",
            "entities",
            "brush",
            "startup");
    assertThat(line.at("/scaling/small/entities").intValue()).isBetween(181, 200);
    assertThat(line.at("/scaling/large/entities").intValue()).isBetween(1801, 1820);
    assertThat(line.at("/scaling/ratio").doubleValue()).isPositive();
    assertThat(bench.err()).contains("odd-arms: only the headless figures");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bench monster-blok                        | did you mean "monster-block"?
          bench --set round.seconds=5               | need a GAME
          bench --shot a.png                        | need a GAME
          bench --frames 0                          | --frames: found 0; allowed: 1 to
          bench --time 0                            | --time: found 0; allowed: 0.01 to 600
          bench --at NaN                            | --at: found NaN
          bench --pack nowhere                      | is not a folder
          bench monster-block --set round.seconds   | allowed: NAME=VALUE
          bench monster-block --option monster=bolr | did you mean "bolt"?
          bench monster-block --set round.seconds=5 | over after 5 s, but must last beyond 11.67 s
          bench odd-arms --set heroes.cat.hp=1      | the run is over after
          """)
  void badInputIsRefusedBeforeAnythingIsMeasured(String command, String cause) {
    Cli bench = run((Object[]) command.split(" "));
    bench.refused(cause);
    assertThat(bench.out()).isEmpty();
  }

  private Cli run(Object... arguments) {
    return Cli.run(folder.resolve("home"), arguments);
  }

  @Test
  void theBrushIsTimedOnBothMapsAndTheLargeOneIsFullOfThings() {
    Game<?> game = Games.installed().named("lightkeeper");

    BrushFigures brush = BrushFigures.measure(game, game.tileFormat().orElseThrow(), 1);

    assertThat(brush.smallMs()).isPositive();
    assertThat(brush.largeMs()).isPositive();
    assertThat(brush.largeEntities()).isGreaterThan(500);
  }
}
