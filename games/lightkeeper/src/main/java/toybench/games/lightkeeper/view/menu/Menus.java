package toybench.games.lightkeeper.view.menu;

import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.RunSetup;
import toybench.games.lightkeeper.progress.Chronicle;
import toybench.games.lightkeeper.progress.Progress;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.view.scene.Palette;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunResult;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The menus, one page at a time, and the ways between them. */
public final class Menus {
  /** The pages that the title leads to. */
  private enum Place {
    TITLE,
    LEVELS,
    PALETTE,
    ACHIEVEMENTS,
    RESULT
  }

  private record Subject(Story story, Journey journey) {}

  private final GameHost host;
  private final Words words;
  private final Chronicle chronicle;
  private final Icons icons;
  private final PalettePage palette;
  private final StackPane root = Widgets.styled(new StackPane(), "menus");
  private @Nullable Subject subject;
  private Place place = Place.TITLE;
  private Place afterHome = Place.TITLE;
  private boolean movesOn;

  public Menus(GameHost host, Chronicle chronicle, Icons icons) {
    this.host = host;
    this.chronicle = chronicle;
    this.icons = icons;
    words = host.words();
    palette = new PalettePage(words, chronicle, icons);
    movesOn = !host.flow().levelGiven();
    root.setMinSize(0, 0);
  }

  public Region node() {
    return root;
  }

  public ObservableValue<Palette> palette() {
    return palette.chosen();
  }

  public void show(Content content, Journey journey) {
    Story story = new Story(content);
    boolean otherLevels = subject != null && !subject.story().allIds().equals(story.allIds());
    subject = new Subject(story, journey);
    if (otherLevels
        && root.getParent() != null
        && (place == Place.LEVELS || place == Place.TITLE)) {
      open(place);
    }
  }

  public void openTitle() {
    if (movesOn) {
      movesOn = false;
      chooseNextLevel();
    }
    Place first = afterHome;
    afterHome = Place.TITLE;
    open(first);
  }

  /** After a run that was played to its end, the title offers the level that is due. */
  public void runEnded() {
    movesOn = true;
  }

  /** Opens the card at one side of the screen, and says whether this is the end of the story. */
  public boolean openResult(RunResult result, Pos side) {
    place = Place.RESULT;
    ResultPage page = new ResultPage(host, icons, subject().story(), subject().journey(), result);
    StackPane.setAlignment(
        panel("result-screen", page.create(this::play, this::levelSelect)), side);
    return page.isEnding();
  }

  /** Goes back to the title from one of its pages, and says whether it did. */
  public boolean back() {
    boolean onPage = place != Place.TITLE && place != Place.RESULT;
    if (onPage) {
      String from = Words.keyOf(place);
      open(Place.TITLE);
      host.offerFocus(root.lookup("#" + from));
    }
    return onPage;
  }

  public void advance(double seconds) {
    if (place == Place.PALETTE) {
      palette.advance(seconds);
    }
  }

  public Node pauseCard() {
    return Widgets.growing(
        Widgets.button("level-select", words.text("menu.levels"), this::levelSelect, "quiet"));
  }

  private void modeChanged() {
    open(Place.LEVELS);
    host.offerFocus(root.lookup("#mode-" + Mode.of(host.flow().setup())));
  }

  private void levelSelect() {
    afterHome = Place.LEVELS;
    host.flow().home();
  }

  private void open(Place next) {
    place = next;
    switch (next) {
      case LEVELS ->
          page(
              "levels",
              new LevelsPage(host, icons, subject().story(), chronicle.progress())
                  .create(this::play, this::modeChanged));
      case PALETTE -> page("palette", palette.node());
      case ACHIEVEMENTS ->
          page("achievements", AchievementsPage.create(words, icons, chronicle.progress()));
      case TITLE, RESULT -> title();
    }
  }

  private void title() {
    List<Button> pages =
        List.of(
            Widgets.button("levels", words.text("menu.levels"), () -> open(Place.LEVELS)),
            Widgets.button("palette", words.text("menu.palette"), () -> open(Place.PALETTE)),
            Widgets.button(
                "achievements", words.text("menu.achievements"), () -> open(Place.ACHIEVEMENTS)),
            Widgets.button("settings", words.text("menu.options"), host::openSettings));
    Scroller frame =
        new Scroller(
            new TitlePage(host, icons, subject().story(), chronicle.progress()).create(pages));
    frame.setFitToHeight(true);
    put("title-screen", frame);
  }

  /** From a level of the story that has been won, on to the first that has not. */
  private void chooseNextLevel() {
    RunSetup setup = host.flow().setup();
    Mode mode = Mode.of(setup);
    Progress progress = chronicle.progress();
    List<String> story = subject().story().ids();
    if (story.contains(setup.level()) && progress.hasCleared(setup.level(), mode)) {
      story.stream()
          .filter(id -> !progress.hasCleared(id, mode))
          .findFirst()
          .ifPresent(id -> host.flow().choose(setup.withLevel(id)));
    }
  }

  private void play(String level, Mode mode) {
    host.flow()
        .choose(host.flow().setup().withLevel(level).withOption(Mode.OPTION, mode.toString()));
    host.flow().play();
  }

  private void page(String name, Region body) {
    Button back = Widgets.button("back", Icon.BACK, words.text("menu.back"), this::back, "quiet");
    HBox head =
        Widgets.row(
            "page-head",
            Widgets.growing(Widgets.paragraph(words.text("menu." + name), "heading")),
            back);
    VBox page = Widgets.column("page", head, body);
    panel(name + "-screen", page);
    if (page.lookup("." + Dialogs.FIRST_FOCUS) == null) {
      host.offerFocus(back);
    }
  }

  private Region panel(String id, Region content) {
    Scroller frame = Widgets.styled(new Scroller(content), "menu-frame");
    frame.setMaxHeight(Region.USE_PREF_SIZE);
    put(id, frame);
    return frame;
  }

  private void put(String id, Scroller frame) {
    frame.setId(id);
    root.getChildren().setAll(frame);
    host.offerFocus(frame);
  }

  private Subject subject() {
    return Objects.requireNonNull(subject);
  }
}
