package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import toybench.editors.Workshop;
import toybench.editors.document.RecentFiles;
import toybench.editors.tuner.Presets;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.content.Tunable;
import toybench.engine.document.DocumentType;
import toybench.engine.document.SaveFile;
import toybench.engine.json.JsonSource;
import toybench.engine.run.Challenge;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.progress.BoardInHand;
import toybench.launcher.store.Bests;
import toybench.launcher.store.Settings;

/** What the games read. Whatever passes the checks must also play. */
final class GameFiles {
  private static final int TICKS_PLAYED = Ticks.of(5);

  static final List<DocumentType<?>> SAVES =
      Stream.<DocumentType<?>>concat(
              Stream.of(Settings.TYPE, Bests.TYPE, RecentFiles.TYPE),
              Samples.GAMES.all().stream().flatMap(game -> game.saves().stream()))
          .toList();

  private GameFiles() {}

  static boolean content(Attempt attempt) throws IOException {
    Damage damage = attempt.damage();
    Game<?> game = damage.oneOf(Samples.GAMES.all());
    ContentKind<?> kind = damage.oneOf(game.content().kinds());
    SortedMap<String, byte[]> files = Samples.of(game, kind);
    String name = damage.oneOf(List.copyOf(files.keySet()));
    Path file = attempt.json("pack/" + game.id() + "/" + name, files.get(name));
    PackContent loaded = Pack.in(attempt.folder().resolve("pack"), Samples.builtIn(game)).load();
    if (loaded.content() != Samples.builtIn(game)) {
      play(game, loaded.content(), kind.isFolder() ? kind.idOf(name) : "", damage);
    }
    try {
      Workshop.requireOpenable(file, Samples.GAMES.all());
    } catch (BadInputException refusal) {
      // No editor opens a game's numbers, and one may refuse what the game plays.
      assertThat(refusal.getMessage()).matches(Attempt::isClear);
    }
    loaded.whole();
    return true;
  }

  /** What the tuner's sliders can reach: a few numbers at once at the ends of their ranges. */
  static boolean numbers(Attempt attempt) throws IOException {
    Damage damage = attempt.damage();
    Game<?> game = damage.oneOf(Samples.GAMES.all());
    Content builtIn = Samples.builtIn(game);
    List<Tunable> all = List.copyOf(builtIn.tunables().values());
    String file = damage.below(2) == 0 ? "game.json" : damage.oneOf(all).file();
    List<Tunable> inFile = all.stream().filter(each -> each.file().equals(file)).toList();
    Map<String, Double> numbers = new TreeMap<>();
    for (int count = damage.below(4); count >= 0; count--) {
      Tunable tunable = damage.oneOf(inFile);
      numbers.put(
          tunable.key(), damage.oneOf(List.of(tunable.range().min(), tunable.range().max())));
    }
    attempt.write("numbers.txt", Samples.utf8(game.id() + " " + numbers));
    play(game, builtIn.tuned(numbers), ContentKind.idFor(file.replaceAll(".*/", "")), damage);
    return true;
  }

  static boolean save(Attempt attempt) throws IOException {
    DocumentType<?> type = attempt.damage().oneOf(SAVES);
    return kept(attempt, type, Samples.of(type)).isPresent();
  }

  /** Circuit Puzzle's board in hand is a list of moves, which are played again. */
  static boolean board(Attempt attempt) throws IOException {
    Optional<BoardInHand> board = kept(attempt, BoardInHand.TYPE, Samples.of(BoardInHand.TYPE));
    CircuitPuzzle game = new CircuitPuzzle();
    Content content = Samples.builtIn(game);
    String level = attempt.damage().oneOf(game.levels(content));
    board.ifPresent(saved ->
        saved.inputsFor(
            game.start(content, RunSetup.choose(game, content, saved.seed(), level, Map.of()))));
    return board.isPresent();
  }

  static boolean presets(Attempt attempt) throws IOException {
    Damage damage = attempt.damage();
    Game<?> game = damage.oneOf(Samples.GAMES.all());
    Content builtIn = Samples.builtIn(game);
    List<Tunable> all = List.copyOf(builtIn.tunables().values());
    SortedMap<String, Double> values = new TreeMap<>();
    Stream.generate(() -> damage.oneOf(all))
        .limit(8)
        .forEach(each -> values.put(each.key(), each.value()));
    Presets sound = new Presets(new TreeMap<>(Map.of("Mine", values)));
    Optional<Presets> read = kept(attempt, Presets.TYPE, Presets.TYPE.of(sound).toBytes());
    read.ifPresent(file ->
        file.presets().values().forEach(each -> play(game, builtIn.tuned(each), "", damage)));
    return read.isPresent();
  }

  /** A replay may last six hours, so only its start is played. */
  static boolean replay(Attempt attempt) throws IOException {
    Path sample = attempt.damage().oneOf(Samples.stored(name -> name.contains("replay")));
    Replay replay =
        Replay.TYPE.read(Replay.source(attempt.json("replay.json", Samples.read(sample)))).value();
    playBack(Samples.GAMES.named(replay.game()), replay);
    return true;
  }

  static boolean link(Attempt attempt) throws IOException {
    Damage damage = attempt.damage();
    byte[] link =
        damage.text(Samples.utf8(new Challenge(damage.oneOf(Samples.GAMES.all()), 7, 900).link()));
    attempt.write("link.txt", link);
    Challenge read = Challenge.parse(new String(link, StandardCharsets.UTF_8), Samples.GAMES);
    Content content = Samples.builtIn(read.game());
    read.game().start(content, RunSetup.choose(read.game(), content, read.seed(), null, Map.of()));
    return true;
  }

  /** A damaged save is set aside or left alone, never lost. A sound one can be saved again. */
  private static <T extends Record> Optional<T> kept(
      Attempt attempt, DocumentType<T> type, byte[] sound) throws IOException {
    T defaults = type.read(JsonSource.parse("sound", sound)).value();
    Path file = attempt.json("save.json", sound);
    byte[] damaged = Files.readAllBytes(file);
    List<String> warnings = new ArrayList<>();
    SaveFile<T> save = new SaveFile<>(file, type, defaults, warnings::add);
    boolean accepted = warnings.isEmpty();
    save.update(value -> value);
    save.reload();
    if (accepted) {
      assertThat(warnings).isEmpty();
      return Optional.of(save.value());
    }
    assertThat(warnings).allMatch(Attempt::isClear);
    Path aside = file.resolveSibling("save.json.damaged-1");
    assertThat(Files.exists(aside) ? aside : file).hasBinaryContent(damaged);
    return Optional.empty();
  }

  private static <S extends Simulation<S>> void playBack(Game<S> game, Replay replay) {
    Script<S> script = replay.script(game, Samples.builtIn(game));
    Run<S> run = script.begin();
    while (!script.isOver(run) && run.tick() < 4 * TICKS_PLAYED) {
      script.step(run);
    }
  }

  /** Plays with the item of some id, if it is a level or a choice. */
  private static <S extends Simulation<S>> void play(
      Game<S> game, Content content, String id, Damage damage) {
    List<String> levels = game.levels(content);
    Map<String, String> choices = new TreeMap<>();
    for (GameOption option : game.options(content)) {
      choices.put(option.name(), option.values().contains(id) ? id : damage.oneOf(option.values()));
    }
    String level = levels.contains(id) ? id : damage.oneOf(levels);
    Run<S> run = new Run<>(game, content, RunSetup.choose(game, content, 1, level, choices));
    Bot<S> bot = game.bot(BotSkill.CASUAL, 1);
    while (!run.finished() && run.tick() < TICKS_PLAYED) {
      run.step(bot.next(run.simulation()));
    }
  }
}
