package toybench.editors.lab;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorHost;
import toybench.editors.lab.setup.Experiment;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.SetupPanel;
import toybench.editors.lab.study.CompareStudy;
import toybench.editors.lab.study.Desk;
import toybench.editors.lab.study.HeatStudy;
import toybench.editors.lab.study.LevelsStudy;
import toybench.editors.lab.study.Study;
import toybench.editors.lab.study.SweepStudy;
import toybench.editors.tuner.ChangesDialog;
import toybench.editors.tuner.Presets;
import toybench.editors.tuner.Tuner;
import toybench.engine.BadInputException;
import toybench.engine.balance.Lab;
import toybench.engine.content.LiveContent;
import toybench.engine.document.SaveFile;
import toybench.engine.run.Replay;
import toybench.engine.sim.RunSetup;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The Balance lab. Each game keeps its plan and its results for as long as the lab is open. */
public final class LabScreen implements Editor {
  private static final String WORDS = "toybench.editors.lab.words";
  private static final double ROOM_FOR_BOTH = 800;

  /** A game's experiment, with a page for each study. */
  private record Bench(Experiment experiment, List<StudyPage<?>> pages) {}

  /** What a window shows when it is too narrow for both. */
  private enum Half {
    SETUP,
    RESULTS;

    @Override
    public String toString() {
      return Words.keyOf(this);
    }
  }

  private final LabHost host;
  private final EditorHost shell;
  private final Words words;
  private final Jobs studies;
  private final Jobs replays;
  private final Map<String, Bench> benches = new LinkedHashMap<>();
  private final StringProperty study = new SimpleStringProperty("compare");
  private final ObjectProperty<Half> half = new SimpleObjectProperty<>(Half.SETUP);
  private final StackPane setup = new StackPane();
  private final StackPane page = new StackPane();
  private final VBox root = Widgets.styled(Widgets.column("editor"), "lab");
  private final ObservableValue<Boolean> roomy =
      root.widthProperty()
          .map(width -> width.doubleValue() == 0 || width.doubleValue() >= ROOM_FOR_BOTH);
  private final Button saveReplay;
  private GameFront<?> front;
  private Language language;
  private @Nullable Replay watched;
  private @Nullable Node focusBeforeReplay;
  private Runnable afterReplay = () -> {};

  /** Opens on the first game. */
  public LabScreen(LabHost host) {
    this(host, host.games().getFirst(), host.content().apply(host.games().getFirst().game()), null);
  }

  /** Opens on a game that was being tuned: the edits of its content become setting B's changes. */
  public LabScreen(
      LabHost host, GameFront<?> front, LiveContent content, @Nullable RunSetup played) {
    this.host = host;
    this.front = front;
    shell = host.shell();
    words = shell.words().with(Tuner.WORDS).with(WORDS);
    language = words.language();
    studies = new Jobs("lab-progress", words, shell.notices());
    replays = new Jobs("lab-recording", words, shell.notices());
    saveReplay =
        Widgets.button(
            "lab-save-replay", Icon.FILM, words.text("lab.saveReplay"), this::saveReplay);
    Widgets.show(saveReplay, false);
    benches.put(front.game().id(), bench(front, content));
    if (played != null) {
      Experiment experiment = bench().experiment();
      experiment.setFirst(played.withSeed(experiment.plan().get().first().seed()));
    }
    root.setId("lab");
    root.setMinSize(0, 0);
    layOut();
    study.subscribe(this::showPage);
    showBench();
  }

  /** The address of the stylesheet for the lab and its dialogs. */
  @Override
  public List<String> stylesheets() {
    return List.of(Theme.resource(LabScreen.class, "lab.css"));
  }

  @Override
  public Region node() {
    return root;
  }

  @Override
  public void shown() {
    // A replay's pause leads to the settings.
    if (language != words.language()) {
      language = words.language();
      showBench();
    }
    afterReplay.run();
    afterReplay = () -> {};
    boolean stillHere = focusBeforeReplay != null && focusBeforeReplay.getScene() != null;
    Objects.requireNonNullElse(stillHere ? focusBeforeReplay : null, root).requestFocus();
  }

  @Override
  public void frame(double seconds) {
    studies.frame(seconds);
    replays.frame(seconds);
    shownPage().frame();
  }

  @Override
  public void back() {
    replays.cancel();
    root.requestFocus();
  }

  /** Asks, game by game, what is to become of setting B's changes. */
  @Override
  public void beforeClosing(Runnable close) {
    Runnable next = close;
    for (Bench bench : benches.values()) {
      Experiment experiment = bench.experiment();
      Runnable then = next;
      next =
          () ->
              new ChangesDialog(
                      experiment.changed(), experiment.words(), shell.dialogs(), shell.notices())
                  .askOnLeavingGame(then);
    }
    next.run();
  }

  @Override
  public void close() {
    studies.close();
    replays.close();
  }

  private void layOut() {
    Choices<String> tabs = new Choices<>("lab-tab", study);
    bench().pages().forEach(each -> tabs.add(each.id(), words.text("lab." + each.id())));
    page.setMinSize(0, 0);
    VBox.setVgrow(page, Priority.ALWAYS);
    VBox results =
        Widgets.column(
            "lab-work",
            Widgets.styled(tabs.node(), "lab-tabs"),
            page,
            studies.strip(),
            replays.strip());
    results.setMinSize(0, 0);
    Scroller panel = Widgets.styled(new Scroller(setup), "side-panel", "lab-setup");
    Choices<Half> halves = new Choices<>("lab-show", half);
    Stream.of(Half.values()).forEach(each -> halves.add(each, words.text("lab.show." + each)));
    HBox middle = Widgets.row("lab-middle", panel, Widgets.growing(results));
    middle.setMinSize(0, 0);
    VBox.setVgrow(middle, Priority.ALWAYS);
    Runnable arrange =
        () -> {
          boolean both = roomy.getValue();
          Widgets.show(halves.node(), !both);
          Widgets.show(panel, both || half.get() == Half.SETUP);
          Widgets.show(results, both || half.get() == Half.RESULTS);
          HBox.setHgrow(panel, both ? Priority.NEVER : Priority.ALWAYS);
          panel.setMinWidth(both ? Region.USE_PREF_SIZE : 0);
        };
    roomy.subscribe(_ -> arrange.run());
    half.subscribe(arrange);
    root.getChildren().addAll(topBar(), Widgets.styled(halves.node(), "side-tabs"), middle);
  }

  /** The word that these are bots' results is always in view: in the bar, or else under it. */
  private Node topBar() {
    Button leave =
        Widgets.iconButton("lab-leave", Icon.BACK, words.text("lab.leave"), shell::leave);
    Label inside = Widgets.paragraph(words.text("lab.bots"), "lab-bots");
    Label under = Widgets.growing(Widgets.paragraph(words.text("lab.bots"), "lab-bots"));
    roomy.subscribe(both -> {
      Widgets.show(inside, both);
      Widgets.show(under, !both);
    });
    HBox bar =
        Widgets.row(
            "editor-bar",
            leave,
            Widgets.label(words.text("lab"), "heading"),
            inside,
            Widgets.spacer(),
            saveReplay);
    VBox top = Widgets.column("lab-bar", bar, under);
    top.setMinHeight(Region.USE_PREF_SIZE);
    return top;
  }

  private void choose(GameFront<?> chosen) {
    front = chosen;
    benches.computeIfAbsent(
        chosen.game().id(), _ -> bench(chosen, host.content().apply(chosen.game())));
    showBench().requestFocus();
  }

  /** Returns the control that chooses the game. */
  private Node showBench() {
    ComboBox<GameFront<?>> games =
        Form.picker(
            "lab-game",
            host.games(),
            front,
            each -> words.with(each.words()).get("game.title"),
            this::choose);
    games.setAccessibleText(words.get("lab.game"));
    setup
        .getChildren()
        .setAll(
            new SetupPanel(bench().experiment(), games, shell.dialogs(), shell.notices()).node());
    showPage();
    return games;
  }

  private void showPage() {
    page.getChildren().setAll(shownPage().open());
  }

  private StudyPage<?> shownPage() {
    return bench().pages().stream()
        .filter(each -> each.id().equals(study.get()))
        .findFirst()
        .orElseThrow();
  }

  private Bench bench() {
    return Objects.requireNonNull(benches.get(front.game().id()));
  }

  private Bench bench(GameFront<?> game, LiveContent content) {
    Path file = host.presets().apply(game.game().id());
    Presets presets =
        new SaveFile<>(file, Presets.TYPE, Presets.NONE, shell.notices()::warn).value();
    Experiment experiment =
        new Experiment(game, content, presets, words.with(game.words()), shell.notices());
    Desk desk = new Desk(experiment, shell.dialogs(), shell.notices(), this::screen);
    Stream<Study<?>> all =
        Stream.of(
            new CompareStudy(desk),
            new HeatStudy(desk),
            new SweepStudy(desk),
            new LevelsStudy(desk));
    return new Bench(
        experiment,
        all.<StudyPage<?>>map(each -> new StudyPage<>(each, experiment, shell, studies)).toList());
  }

  private void screen(Function<Lab, Replay> recording, Runnable onReturn) {
    replays.start("lab.recording", recording, replay -> watch(replay, onReturn));
  }

  private void watch(Replay replay, Runnable onReturn) {
    watched = replay;
    Widgets.show(saveReplay, true);
    focusBeforeReplay = root.getScene() == null ? null : root.getScene().getFocusOwner();
    try {
      host.watch().accept(replay);
      afterReplay = onReturn;
    } catch (BadInputException unplayable) {
      shell.notices().warn(String.valueOf(unplayable.getMessage()));
    }
  }

  private void saveReplay() {
    if (watched != null) {
      Saved.as(shell, words, watched.game() + "-" + watched.seed() + ".json", watched::save);
    }
  }
}
