package toybench.games.mousehouse.view.menu;

import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.content.Content;
import toybench.games.mousehouse.progress.Progress;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Widgets;

/** The title: choose a course and a mode, and race. */
public final class TitleScreen {
  private static final MenuPage.Plan PLAN = new MenuPage.Plan(480, 0);

  private final GameFlow flow;
  private final GameHost host;
  private final WordMark mark = new WordMark();
  private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.RACE);
  private final Label note = Widgets.paragraph("title-note");
  private final CoursePicker picker;
  private final Button lastRun;
  private final Button play;
  private final MenuPage page;

  public TitleScreen(GameHost host) {
    this.host = host;
    flow = host.flow();
    Words words = host.words();
    picker = new CoursePicker(words, this::chooseCourse);
    note.setId("title-note");
    lastRun = Widgets.iconButton("last-run", Icon.FILM, words.text("lastRun"), flow::watchLastRun);
    HBox header =
        Widgets.row(
            "page-header",
            Widgets.button("all-games", Icon.BACK, words.text("allGames"), flow::leave, "wordy"),
            Widgets.spacer(),
            lastRun,
            Widgets.button(
                "how-to-play",
                Icon.QUESTION,
                words.text("guide.title"),
                () -> Guide.open(host),
                "wordy"),
            Widgets.iconButton(
                "settings", Icon.SETTINGS, words.text("settings"), host::openSettings));
    play =
        Widgets.button(
            "play", Icon.PLAY, words.text("play"), flow::play, "primary", Dialogs.FIRST_FOCUS);
    Choices<Mode> modes = new Choices<>("mode", mode).confirmWith(flow::play);
    for (Mode each : Mode.values()) {
      modes.add(each, words.text("mode." + Words.keyOf(each)));
    }
    mode.addListener((_, _, now) -> {
      if (now != Mode.of(flow.setup())) {
        flow.choose(flow.setup().withOption(Mode.OPTION, now.toString()));
      }
    });
    VBox start =
        Widgets.column(
            "start", Widgets.row("start-row", modes.node(), Widgets.growing(play)), note);
    start.setMinHeight(Region.USE_PREF_SIZE);
    Region gap = new Region();
    VBox.setVgrow(gap, Priority.ALWAYS);
    VBox panel =
        Widgets.column(
            "menu-panel",
            mark.withRibbon(words),
            gap,
            Widgets.column("title-card", picker.node(), start));
    page = new MenuPage("title-screen", header, panel, new Region(), PLAN);
    // In an upright window the mouse stands between the name and the courses.
    panel
        .prefHeightProperty()
        .bind(
            page.layoutBoundsProperty()
                .map(room ->
                    room.getHeight() > room.getWidth()
                        ? room.getHeight()
                        : Region.USE_COMPUTED_SIZE));
  }

  public MenuPage page() {
    return page;
  }

  public void show(Content content, Race race, Progress progress, OptionalLong scoreToBeat) {
    Words words = host.words();
    mode.set(Mode.of(flow.setup()));
    picker.show(content, race, progress);
    ObservableValue<String> text = words.text("mode." + Words.keyOf(race.mode()) + ".blurb");
    if (scoreToBeat.isPresent()) {
      text = words.text("title.challenge", scoreToBeat.getAsLong());
    } else if (flow.kind() == RunKind.TUNED) {
      text = words.text("run.tuned");
    }
    note.textProperty().bind(text);
    Widgets.show(lastRun, flow.hasLastRun());
  }

  public void advance(double seconds) {
    mark.advance(seconds, host.comfort().reducedMotion());
  }

  /** A second press leads on to Play, which saves a pad the way past a long list. */
  private void chooseCourse(String id) {
    if (id.equals(flow.setup().level())) {
      play.requestFocus();
    } else {
      flow.choose(flow.setup().withLevel(id));
    }
  }
}
