package toybench.editors.lab.study;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.Plan;
import toybench.editors.lab.setup.Side;
import toybench.engine.balance.Axis;
import toybench.engine.balance.ProofCheck;
import toybench.engine.balance.Series;
import toybench.engine.balance.StudyCsv;
import toybench.engine.content.Content;
import toybench.engine.prove.Verdict;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** Which levels could be won under setting A, and no longer prove under B? */
public final class LevelsStudy implements Study<ProofCheck> {
  /** How long each search may go on. */
  private enum Effort {
    QUICK(ProofCheck.DEFAULT_TICKS / 10),
    USUAL(ProofCheck.DEFAULT_TICKS),
    LONG(ProofCheck.DEFAULT_TICKS * 5);

    private final long ticks;

    Effort(long ticks) {
      this.ticks = ticks;
    }
  }

  private enum Scope {
    ALL,
    CHOSEN
  }

  private record Question(Plan plan, Effort effort, Scope scope) {}

  private final Desk desk;
  private final Words words;
  private final Axis levels;
  private Effort effort = Effort.USUAL;
  private Scope scope = Scope.ALL;

  public LevelsStudy(Desk desk) {
    this.desk = desk;
    words = desk.words();
    levels = desk.experiment().axes().getLast();
  }

  @Override
  public String id() {
    return "levels";
  }

  @Override
  public Node controls() {
    return Widgets.styled(
        new FlowPane(
            Form.picker(
                "lab-scope", List.of(Scope.values()), scope, this::name, chosen -> scope = chosen),
            Form.picker(
                "lab-effort",
                List.of(Effort.values()),
                effort,
                this::name,
                chosen -> effort = chosen)),
        "study-controls");
  }

  @Override
  public String nextStep() {
    return desk.plan().alike() ? Study.super.nextStep() : "lab.ready";
  }

  @Override
  public Record question() {
    return new Question(desk.plan().withoutBot(), effort, scope);
  }

  @Override
  public Optional<String> obstacle() {
    Game<?> game = desk.experiment().game();
    Content content = desk.experiment().changed().current();
    boolean provable =
        game.levels(content).stream()
            .map(level -> RunSetup.choose(game, content, 1, level, Map.of()))
            .anyMatch(setup -> !game.quests(content, setup).isEmpty());
    return provable ? Optional.empty() : Optional.of(words.get("lab.levels.none"));
  }

  @Override
  public Job<ProofCheck> job() {
    Series base = desk.experiment().series(Side.A, 1);
    Content changed = desk.experiment().series(Side.B, 1).content();
    Content builtIn = desk.experiment().builtIn();
    List<String> wanted = scope == Scope.ALL ? levels.values() : List.of(base.first().level());
    long ticks = effort.ticks;
    return new Job<>(
        lab -> lab.prove(base, changed, builtIn, wanted, ticks), this::view, StudyCsv::of);
  }

  private Node view(ProofCheck check) {
    VBox node = Widgets.column("lab-stack", verdict(check));
    check.levels().stream()
        .sorted(
            Comparator.comparing(level -> level.standing() != ProofCheck.Standing.NO_LONGER_PROVED))
        .map(this::row)
        .forEach(node.getChildren()::add);
    return node;
  }

  private Node verdict(ProofCheck check) {
    List<String> lost = check.noLongerProved().stream().map(this::name).toList();
    if (!lost.isEmpty()) {
      String headline = words.get("lab.levels.lost", lost.size(), desk.readings().list(lost));
      return Desk.verdict(Icon.WARNING, headline, words.get("lab.levels.lost.why"), true);
    }
    if (check.levels().isEmpty()) {
      return Desk.verdict(
          Icon.QUESTION, words.get("lab.levels.nothing"), words.get("lab.levels.none"), false);
    }
    long proved =
        check.levels().stream()
            .filter(level -> level.standing() == ProofCheck.Standing.PROVED)
            .count();
    boolean all = proved == check.levels().size();
    return Desk.verdict(
        all ? Icon.CHECK : Icon.QUESTION,
        words.get("lab.levels.kept", proved, check.levels().size()),
        words.get(all ? "lab.levels.kept.why" : "lab.levels.open.why"),
        false);
  }

  private Node row(ProofCheck.Level level) {
    Icon icon =
        switch (level.standing()) {
          case PROVED -> Icon.CHECK;
          case NO_LONGER_PROVED, FAILED -> Icon.WARNING;
          case NEVER_PROVED -> Icon.QUESTION;
        };
    Verdict changed = level.changed();
    String detail =
        changed == null
            ? words.get("lab.levels.failed", String.valueOf(level.failure()))
            : words.get(
                "lab.levels." + Words.keyOf(level.standing()),
                changed.proof().map(Verdict.Proof::seconds).orElse(changed.searchSeconds()));
    VBox texts =
        Widgets.column(
            "verdict-texts", Form.text(name(level), "strong"), Form.text(detail, "soft"));
    HBox row = Widgets.row("level-row", icon.node(), Widgets.growing(texts));
    Widgets.mark(row, "alarming", icon == Icon.WARNING);
    watch(level, Side.A, level.base()).ifPresent(row.getChildren()::add);
    watch(level, Side.B, changed).ifPresent(row.getChildren()::add);
    return row;
  }

  private Optional<Button> watch(ProofCheck.Level level, Side side, @Nullable Verdict verdict) {
    return Optional.ofNullable(verdict)
        .flatMap(Verdict::proof)
        .map(proof ->
            Widgets.button(
                "lab-proof-" + level.level(),
                Icon.PLAY,
                words.text("lab.levels.watch", side.name()),
                () -> desk.watch(proof.replay())));
  }

  private String name(ProofCheck.Level level) {
    return desk.experiment().names().of(levels, level.level());
  }

  private String name(Enum<?> choice) {
    return words.get("lab.levels." + Words.keyOf(choice));
  }
}
