package toybench.launcher.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.BadInputException;
import toybench.engine.balance.Lab;
import toybench.engine.document.UserFiles;
import toybench.engine.json.Decimals;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Game;
import toybench.launcher.bench.BenchWindow;
import toybench.launcher.bench.BrushFigures;
import toybench.launcher.bench.FrameFigures;
import toybench.launcher.bench.HeadlessFigures;
import toybench.launcher.bench.LabFigures;
import toybench.launcher.bench.ScalingFigures;
import toybench.launcher.bench.StartupFigures;
import toybench.launcher.bench.Trial;
import toybench.launcher.session.Opening;
import toybench.ui.image.Png;

@Command(name = "bench", description = "Measures frames, ticks and memory in the busiest scenes.")
final class BenchCommand implements Runnable {
  private static final int MOST_FRAMES = 36_000;
  private static final double SHORTEST_TIME = 0.01;
  private static final double LONGEST_TIME = 600;

  /** A game's scenes, checked and ready to be measured. */
  private record Plan(Opening given, Trial<?> busiest, Benchmarks.@Nullable Scaling scaling) {}

  private final Terminal terminal;

  @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game's id; all by default.")
  private @Nullable String gameId;

  @Mixin private RunOptions options = new RunOptions();

  @Option(names = "--at", paramLabel = "SECONDS", description = "Times frames from another moment.")
  private @Nullable Double seconds;

  @Option(names = "--frames", paramLabel = "N", description = "How many to time; 100 by default.")
  private int frames = 100;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "How long to time runs with no window; 2 by default.")
  private double time = 2;

  @Option(names = "--shot", paramLabel = "OUT.png", description = "Saves the last frame timed.")
  private @Nullable Path shot;

  @Option(
      names = "--startup",
      negatable = true,
      description = "Times the launcher's first frame. On by default when no GAME is named.")
  private @Nullable Boolean timeStartup;

  @Option(names = "--json", description = "Prints one line of JSON for each game.")
  private boolean json;

  BenchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    checkOptions();
    List<Game<?>> games =
        gameId == null ? terminal.games().all() : List.of(terminal.games().named(gameId));
    // A plan holds its game's decoded models, which must not count in the next game's heap.
    Deque<Plan> plans = new ArrayDeque<>(games.stream().map(this::plan).toList());
    Optional<String> noDisplay = BenchWindow.startToolkit();
    boolean starts = noDisplay.isEmpty() && Objects.requireNonNullElse(timeStartup, gameId == null);
    StartupFigures startup = starts ? StartupFigures.measure(terminal.home()) : null;
    while (!plans.isEmpty()) {
      BenchReport report = measure(plans.remove(), noDisplay, startup);
      if (json) {
        terminal.printJson(report.toJson());
      } else {
        report.toText().forEach(terminal.out()::println);
      }
    }
  }

  private void checkOptions() {
    if (frames < 1 || frames > MOST_FRAMES) {
      throw new BadInputException("--frames: found " + frames + "; allowed: 1 to " + MOST_FRAMES);
    }
    if (!(time >= SHORTEST_TIME && time <= LONGEST_TIME)) {
      throw new BadInputException(
          "--time: found %s; allowed: %s to %s"
              .formatted(
                  Decimals.format(time),
                  Decimals.format(SHORTEST_TIME),
                  Decimals.format(LONGEST_TIME)));
    }
    if (seconds != null) {
      AtOption.check(seconds);
    }
    if (gameId == null && (options.needGame() || shot != null)) {
      throw new BadInputException("--level, --option, --set and --shot need a GAME");
    }
  }

  private Plan plan(Game<?> game) {
    Opening given = options.opening(terminal, game, false, true, null);
    Benchmarks benchmarks = game.benchmarks(given.content().current());
    BenchScene scene = benchmarks.busiest();
    Map<String, Double> numbers = new TreeMap<>(scene.numbers());
    // What the user has set stands, even where the scene has a number of its own.
    numbers.keySet().removeAll(options.keysSet());
    double moment = Objects.requireNonNullElse(seconds, scene.atSeconds());
    Trial<?> busiest =
        new Trial<>(
            game,
            new BenchScene(
                numbers, scene.level(), scene.options(), scene.seed(), scene.bot(), moment),
            given);
    busiest.rehearse(frames);
    return new Plan(given, busiest, benchmarks.scaling());
  }

  private BenchReport measure(
      Plan plan, Optional<String> noDisplay, @Nullable StartupFigures startup) {
    Trial<?> busiest = plan.busiest();
    Game<?> game = busiest.game();
    Optional<String> obstacle = noDisplay.or(() -> BenchWindow.obstacleTo(game));
    if (obstacle.isPresent() && shot != null) {
      throw new BadInputException("--shot: " + obstacle.get());
    }
    obstacle.ifPresent(
        why -> terminal.err().println(game.id() + ": only the headless figures, since " + why));
    Duration timed = Duration.ofMillis(Math.round(time * 1000));
    HeadlessFigures headless = HeadlessFigures.measure(busiest, timed);
    LabFigures lab = Lab.cores() < 2 ? null : LabFigures.measure(busiest, timed);
    Benchmarks.Scaling crowds = plan.scaling();
    ScalingFigures scaling =
        crowds == null
            ? null
            : ScalingFigures.measure(
                new Trial<>(game, crowds.small(), plan.given()),
                new Trial<>(game, crowds.large(), plan.given()));
    FrameFigures drawn = obstacle.isPresent() ? null : draw(busiest);
    BrushFigures brush =
        game.tileFormat()
            .filter(format -> format.holdsMaps() && obstacle.isEmpty())
            .map(format -> BrushFigures.measure(game, format, BrushFigures.STROKES))
            .orElse(null);
    return new BenchReport(
        game.id(), busiest.seed(), headless, drawn, scaling, brush, lab, startup);
  }

  private FrameFigures draw(Trial<?> trial) {
    try (BenchWindow window = BenchWindow.open(terminal.home(), trial)) {
      FrameFigures figures = window.measure(frames);
      if (shot != null) {
        UserFiles.save(shot, Png.encode(window.picture()));
      }
      return figures;
    }
  }
}
