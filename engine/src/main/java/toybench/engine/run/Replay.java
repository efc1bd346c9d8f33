package toybench.engine.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Range;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * A recorded run, as its file holds it.
 *
 * @param content the files that differed from the built-in ones in more than their numbers
 * @param tuning the numbers that differed; those at tick 0 from the start
 * @param hash of the state after the last input
 */
public record Replay(
    String game,
    String level,
    SortedMap<String, String> options,
    @Range(min = -RunSetup.MAX_SEED, max = RunSetup.MAX_SEED, help = "The run's seed") long seed,
    List<FileChange> content,
    List<NumberChange> tuning,
    List<Held> inputs,
    String inputsHash,
    String hash) {

  public static final DocumentType<Replay> TYPE =
      new DocumentType<>("toybench/replay", 1, Replay.class);

  /** Six hours. */
  public static final int MAX_TICKS = 6 * 3600 * Ticks.PER_SECOND;

  /** No limit on documents can be passed in so few. */
  private static final int SURELY_SMALL_BYTES = 2_000_000;

  /** Beyond any real value. */
  static final double FAR = 1e12;

  /** A document or, in base64, another file, in force from a tick on. */
  public record FileChange(
      @Range(min = 0, max = MAX_TICKS, help = "Ticks played before the change") int tick,
      String file,
      @Nullable JsonNode json,
      @Nullable String base64) {}

  /** A tunable's value from a tick on. */
  public record NumberChange(
      @Range(min = 0, max = MAX_TICKS, help = "Ticks played before the change") int tick,
      String key,
      @Range(min = -FAR, max = FAR, help = "The new value") double value) {}

  /** One input frame, held for some ticks. What is at rest is left out. */
  public record Held(
      @Range(min = 1, max = MAX_TICKS, help = "How long the input is held") int ticks,
      @Range(min = -1, max = 1, help = "The stick's x and y") @Nullable List<Double> move,
      @Range(min = -FAR, max = FAR, help = "The look's x and y") @Nullable List<Double> look,
      @Range(min = -FAR, max = FAR, help = "The pointer's x and y") @Nullable List<Double> pointer,
      @Nullable List<String> buttons) {}

  public static JsonSource source(Path file) {
    return JsonSource.parse(file.toString(), UserFiles.read(file, DocumentType.MAX_MEGABYTES));
  }

  /** Records a run as it stands. */
  public static Replay of(Run<?> run, Content builtIn) {
    Script<?> script = run.script();
    ContentChanges changes = ContentChanges.between(builtIn, script.contents());
    return new Replay(
        run.game().id(),
        run.setup().level(),
        run.setup().options(),
        run.setup().seed(),
        changes.files(),
        changes.numbers(),
        new InputCoding(run.game()).encode(script.inputs()),
        script.inputsHash(),
        run.hash());
  }

  /**
   * Saves over an older replay, but never over a document of another kind.
   *
   * @throws BadInputException also if it is too large to be opened again
   */
  public void save(Path file) {
    String format = DocumentType.formatAt(file);
    if (!format.isEmpty() && !format.equals(TYPE.format())) {
      throw new BadInputException(
          file + " is a " + format + " document, so no replay was saved over it");
    }
    byte[] bytes = TYPE.of(this).toBytes();
    if (!opens(bytes)) {
      throw new BadInputException(
          "the run is too long for a replay, so " + file + " was not saved");
    }
    UserFiles.save(file, bytes);
  }

  private static boolean opens(byte[] bytes) {
    if (bytes.length < SURELY_SMALL_BYTES) {
      return true;
    }
    try {
      JsonSource.parse("the replay", bytes);
      return bytes.length <= DocumentType.MAX_MEGABYTES * UserFiles.MEGABYTE;
    } catch (InvalidDocumentException beyondALimit) {
      return false;
    }
  }

  /**
   * What to feed a game to play this again.
   *
   * @throws BadInputException if it names things that the game does not have
   */
  public <S extends Simulation<S>> Script<S> script(Game<S> rules, Content builtIn) {
    NavigableMap<Integer, Content> contents = new ContentChanges(content, tuning).applyTo(builtIn);
    RunSetup setup = RunSetup.choose(rules, contents.firstEntry().getValue(), seed, level, options);
    return new Script<>(rules, setup, contents, new InputCoding(rules).decode(inputs));
  }

  /** Says why the run that this replay's script played out to is not the recorded one, if not. */
  public Optional<String> mismatch(Script<?> script, Run<?> played) {
    String reached = played.hash();
    boolean sameInputs = script.inputsHash().equals(inputsHash);
    if (reached.equals(hash)) {
      return sameInputs
          ? Optional.empty()
          : Optional.of("its inputs were changed after it was recorded");
    }
    String cause =
        sameInputs
            ? "its settings were edited, or the game has changed since it was recorded"
            : "its inputs were changed after it was recorded";
    return Optional.of("it ends in state " + reached + ", not " + hash + "; " + cause);
  }
}
