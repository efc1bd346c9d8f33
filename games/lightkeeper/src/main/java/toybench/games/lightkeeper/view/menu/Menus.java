package toybench.games.lightkeeper.view.menu;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.games.lightkeeper.progress.Chronicle;
import toybench.games.lightkeeper.progress.Progress;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tuning;
import toybench.games.lightkeeper.view.scene.Palette;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunResult;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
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

  private record Subject(Content content, Journey journey) {}

  private final GameHost host;
  private final Words words;
  private final Chronicle chronicle;
  private final Icons icons;
  private final PalettePage palette;
  private final StackPane root = Widgets.styled(new StackPane(), "menus");
  private @Nullable Subject subject;
  private Place place = Place.TITLE;
  private Place afterHome = Place.TITLE;

  public Menus(GameHost host, Chronicle chronicle, Icons icons) {
    this.host = host;
    this.chronicle = chronicle;
    this.icons = icons;
    words = host.words();
    palette = new PalettePage(words, chronicle, icons);
    root.setMinSize(0, 0);
  }

  public Region node() {
    return root;
  }

  public ObservableValue<Palette> palette() {
    return palette.chosen();
  }

  public void show(Content content, Journey journey) {
    boolean otherLevels =
        subject != null && !LevelSpec.ids(subject.content()).equals(LevelSpec.ids(content));
    subject = new Subject(content, journey);
    if (otherLevels && place == Place.LEVELS) {
      open(Place.LEVELS);
    }
  }

  public void openTitle() {
    Place first = afterHome;
    afterHome = Place.TITLE;
    open(first);
  }

  /** Says whether this is the end of the story. */
  public boolean openResult(RunResult result) {
    place = Place.RESULT;
    ResultPage page = new ResultPage(host, icons, subject().journey(), result);
    put("result-screen", page.create(this::play, this::levelSelect));
    return page.isEnding();
  }

  /** Goes back to the title from one of its pages, and says whether it did. */
  public boolean back() {
    boolean onPage = place != Place.TITLE && place != Place.RESULT;
    if (onPage) {
      open(Place.TITLE);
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
        Widgets.button("level-select", words.text("menu.levels"), this::levelSelect));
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
              new LevelsPage(host, icons, subject().content(), chronicle.progress())
                  .create(this::play, () -> open(Place.LEVELS)));
      case PALETTE -> page("palette", palette.node());
      case ACHIEVEMENTS ->
          page("achievements", AchievementsPage.create(words, icons, chronicle.progress()));
      case TITLE, RESULT -> put("title-screen", title());
    }
  }

  private Region title() {
    Mode mode = Mode.of(host.flow().setup());
    String level = nextLevel(mode);
    LevelSpec spec = Objects.requireNonNull(subject().content().all(LevelSpec.KIND).get(level));
    String key = mode == Mode.PLUS ? "menu.playPlus" : "menu.play";
    Button play =
        Widgets.button(
            "play",
            Icon.PLAY,
            words.following(() -> words.get(key, words.choose(spec.name(), level))),
            () -> play(level, mode),
            "primary",
            Dialogs.FIRST_FOCUS);
    CardGrid pages = new CardGrid();
    pages.show(
        List.of(
            Widgets.button("levels", words.text("menu.levels"), () -> open(Place.LEVELS)),
            Widgets.button("palette", words.text("menu.palette"), () -> open(Place.PALETTE)),
            Widgets.button(
                "achievements", words.text("menu.achievements"), () -> open(Place.ACHIEVEMENTS)),
            Widgets.button("settings", words.text("menu.options"), host::openSettings)));
    HBox foot =
        Widgets.row(
            "title-foot",
            Widgets.button(
                "all-games", Icon.BACK, words.text("allGames"), host.flow()::leave, "quiet"));
    if (host.flow().hasLastRun()) {
      foot.getChildren()
          .add(
              Widgets.iconButton(
                  "last-run", Icon.FILM, words.text("lastRun"), host.flow()::watchLastRun));
    }
    return Widgets.column(
        "title-card",
        wisps(),
        Widgets.label(words.text("game.title"), "game-name"),
        Widgets.paragraph(words.text("game.tagline"), "soft", "title-line"),
        Widgets.growing(play),
        pages,
        foot);
  }

  /** Those that are still captive are dim. */
  private Node wisps() {
    HBox row = Widgets.row("wisps");
    SortedMap<String, LevelSpec> levels = subject().content().all(LevelSpec.KIND);
    for (String id : story()) {
      Node wisp = icons.of("wisp-" + Objects.requireNonNull(levels.get(id)).zone());
      Widgets.mark(wisp, "captive", !chronicle.progress().hasCleared(id, Mode.NORMAL));
      row.getChildren().add(Widgets.styled(wisp, "wisp"));
    }
    return row;
  }

  /** The level that was chosen or, once that has been won, the first of the story that has not. */
  private String nextLevel(Mode mode) {
    String chosen = host.flow().setup().level();
    Progress progress = chronicle.progress();
    if (!progress.hasCleared(chosen, mode) || !story().contains(chosen)) {
      return chosen;
    }
    return story().stream().filter(id -> !progress.hasCleared(id, mode)).findFirst().orElse(chosen);
  }

  private List<String> story() {
    Content content = subject().content();
    return content.get(Tuning.KIND).story().stream()
        .filter(content.all(LevelSpec.KIND)::containsKey)
        .toList();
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
    put(name + "-screen", page);
    if (page.lookup("." + Dialogs.FIRST_FOCUS) == null) {
      host.offerFocus(back);
    }
  }

  private void put(String id, Region content) {
    Scroller frame = Widgets.styled(new Scroller(content), "menu-frame");
    frame.setId(id);
    frame.setMaxHeight(Region.USE_PREF_SIZE);
    root.getChildren().setAll(frame);
    host.offerFocus(frame);
  }

  private Subject subject() {
    return Objects.requireNonNull(subject);
  }
}
