package toybench.games.ragdollvolleyball.view.menu;

import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Seat;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The title: the name above the court, and the choice of opponent along its floor. */
public final class TitleScreen {
  private static final List<Rival> RIVALS =
      List.of(Rival.EASY, Rival.MIDDLE, Rival.HARD, Rival.HUMAN);

  /** In a narrower window the name moves down, under the buttons. */
  private static final double ROOM_BETWEEN_BUTTONS = 540;

  private final GameHost host;
  private final GameFlow flow;
  private final WordMark mark = new WordMark();
  private final ObjectProperty<Rival> rival = new SimpleObjectProperty<>(Rival.MIDDLE);
  private final Label note = Widgets.paragraph("title-note");
  private final Button lastRun;
  private final StackPane page;
  private @Nullable Match shown;

  public TitleScreen(GameHost host) {
    this.host = host;
    flow = host.flow();
    Words words = host.words();
    note.setId("title-note");
    lastRun = Widgets.iconButton("last-run", Icon.FILM, words.text("lastRun"), flow::watchLastRun);
    HBox header =
        Widgets.row(
            "page-header",
            Widgets.iconButton("all-games", Icon.BACK, words.text("allGames"), flow::leave),
            lastRun,
            Widgets.spacer(),
            Widgets.iconButton(
                "how-to-play",
                Icon.QUESTION,
                words.text("guide.title"),
                () -> Guide.open(host, Objects.requireNonNull(shown))),
            Widgets.iconButton(
                "settings", Icon.SETTINGS, words.text("settings"), host::openSettings));
    header.setPickOnBounds(false);
    Region gap = Widgets.styled(new Region(), "title-gap");
    VBox.setVgrow(gap, Priority.ALWAYS);
    VBox column = Widgets.column("title-column", mark.withRibbon(words), gap, bar());
    column.setMinSize(0, 0);
    page = new StackPane(column, header);
    page.setId("title-screen");
    page.setMinSize(0, 0);
    page.widthProperty()
        .subscribe(
            width -> Widgets.mark(page, "crowded", width.doubleValue() < ROOM_BETWEEN_BUTTONS));
  }

  public Region page() {
    return page;
  }

  public void show(Match match) {
    shown = match;
    rival.set(Rival.of(flow.setup()));
    note.textProperty().bind(noteOn(match));
    Widgets.show(lastRun, flow.hasLastRun());
  }

  public void advance(double seconds) {
    mark.advance(host.comfort().reducedMotion() ? 0 : seconds);
  }

  private Region bar() {
    Words words = host.words();
    Choices<Rival> rivals = new Choices<>("opponent", rival).confirmWith(flow::play);
    RIVALS.forEach(each -> rivals.add(each, words.text("opponent." + each), "shout"));
    rival.addListener((_, _, now) -> {
      if (now != Rival.of(flow.setup())) {
        flow.choose(flow.setup().withOption(Rival.OPTION, now.toString()));
      }
    });
    HBox caption =
        Widgets.row(
            "title-caption",
            Widgets.label(words.text("title.opponent"), "title-ask"),
            Widgets.growing(note));
    Button play =
        Widgets.button(
            "play",
            Icon.PLAY,
            words.text("play"),
            flow::play,
            "primary",
            "shout",
            Dialogs.FIRST_FOCUS);
    FlowPane bar =
        Widgets.styled(
            new FlowPane(Widgets.column("opponents", caption, rivals.node()), play), "title-bar");
    bar.setMinHeight(Region.USE_PREF_SIZE);
    return bar;
  }

  private ObservableValue<String> noteOn(Match match) {
    Words words = host.words();
    OptionalLong toBeat = Dare.scoreToBeat(flow, match);
    if (match.rival() == Rival.HUMAN) {
      ControlNames names = new ControlNames(host.controls(), words);
      ObservableValue<String> first = names.ofMovingKeys(Seat.FIRST);
      ObservableValue<String> second = names.ofMovingKeys(Seat.SECOND);
      return words.following(
          () -> words.get("title.twoPlayers", first.getValue(), second.getValue()), first, second);
    }
    if (toBeat.isPresent()) {
      return words.text("title.challenge", toBeat.getAsLong());
    }
    if (flow.kind() == RunKind.TUNED) {
      return words.text("run.tuned");
    }
    return flow.best() > 0 ? words.text("title.best", flow.best()) : words.text("title.unplayed");
  }
}
