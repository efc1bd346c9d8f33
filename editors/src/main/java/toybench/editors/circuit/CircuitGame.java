package toybench.editors.circuit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.document.Draft;
import toybench.editors.frame.DocumentKind;
import toybench.editors.frame.EditedGame;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.LevelSubject;
import toybench.editors.frame.Openings;
import toybench.engine.document.Document;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.prove.Verdict;
import toybench.engine.sim.Game;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** Circuit Puzzle, as the editor's frame needs to know it. */
public final class CircuitGame implements LevelSubject<Plan> {
  private static final String KIND = "circuit";
  private static final String WORDS = "toybench.editors.circuit.words";

  /** Beyond these, a file is too far over the game's limits to be simulated while it is mended. */
  private static final int MOST_PARTS = 2 * LevelCheck.MOST_PARTS;

  private static final int MOST_SWITCHES = 4 * LevelSpec.MOST_SWITCHES;
  private static final int MOST_THINGS = 2000;

  private final CircuitPuzzle rules = new CircuitPuzzle();
  private final Words words;
  private final EditedGame edited;

  public CircuitGame(Words shared, Path packRoot) {
    words = shared.with(EditorFrame.WORDS).with(WORDS);
    edited = new EditedGame(rules, LevelSpec.KIND, packRoot);
  }

  /** Empty, for any other game. */
  public static Optional<DocumentKind> kindOf(Game<?> game) {
    return Optional.of(
            new DocumentKind(
                KIND,
                LevelSpec.KIND.type().format(),
                CircuitGame::planOf,
                (_, host) -> new CircuitGame(host.words(), host.packRoot())))
        .filter(_ -> game instanceof CircuitPuzzle);
  }

  static Plan planOf(JsonSource source) {
    Plan plan = new Plan(LevelSpec.KIND.type().read(source));
    if (plan.level().parts().size() > MOST_PARTS
        || plan.switches().size() > MOST_SWITCHES
        || plan.things().size() > MOST_THINGS) {
      String message = "too much to edit; allowed: %d things, of which %d parts and %d switches";
      throw new InvalidDocumentException(
          source.problem("parts", message.formatted(MOST_THINGS, MOST_PARTS, MOST_SWITCHES)));
    }
    return plan;
  }

  public Words words() {
    return words;
  }

  @Override
  public EditedGame edited() {
    return edited;
  }

  public Tuning tuning() {
    return edited.content().get(Tuning.KIND);
  }

  @Override
  public Plan read(JsonSource source) {
    return planOf(source);
  }

  @Override
  public Document<?> write(Plan plan) {
    return plan.document();
  }

  @Override
  public String title(Plan plan) {
    String name = words.choose(plan.level().name(), "");
    return name.isBlank() ? words.get("untitled") : name;
  }

  /** The old title's translations would now be wrong, so they go. */
  @Override
  public Plan retitled(Plan plan, String title) {
    return plan.edited(json -> json.putObject("name").put(words.language().toString(), title));
  }

  @Override
  public boolean unplayable(Plan plan) {
    return review(plan).stream().anyMatch(LevelCheck.Finding::fatal);
  }

  @Override
  public String kindId() {
    return KIND;
  }

  @Override
  public void askForStart(Dialogs dialogs, Consumer<Plan> begin) {
    Starts.ask(this, dialogs, begin);
  }

  @Override
  public Editor edit(EditorHost host, Openings openings, Draft<Plan> draft, Path recoverySlot) {
    return new CircuitEditor(host, openings, this, draft, recoverySlot);
  }

  public List<LevelCheck.Finding> review(Plan plan) {
    return LevelCheck.findings(plan.level(), tuning());
  }

  /** The work on the board when a proof ends. */
  Attempt endOf(Verdict.Proof proof) {
    return proof.replay().script(rules, pack().builtIn()).play().simulation().attempt();
  }

  String nameOf(PartKind kind) {
    return words.get("command." + Words.keyOf(kind));
  }
}
