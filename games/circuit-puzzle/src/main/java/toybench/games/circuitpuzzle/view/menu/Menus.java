package toybench.games.circuitpuzzle.view.menu;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.circuitpuzzle.progress.BoardInHand;
import toybench.games.circuitpuzzle.progress.Logbook;
import toybench.games.circuitpuzzle.progress.Progress;
import toybench.games.circuitpuzzle.progress.Stars;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.games.circuitpuzzle.view.play.PlayScreen;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunResult;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The menus, one page at a time, and the ways between them. */
public final class Menus {
  private static final MenuPage.Plan PLAN = new MenuPage.Plan(460, 0);
  private static final long SEEDS = 1_000_000;

  private enum Place {
    TITLE,
    LEVELS,
    ENDLESS,
    RESULT
  }

  private record Subject(Content content, Puzzle puzzle) {}

  private final GameHost host;
  private final Words words;
  private final Logbook logbook;
  private final Runnable exportSvg;
  private final Backdrop backdrop = new Backdrop();
  private final Set<String> given;
  private @Nullable Subject subject;
  private @Nullable Showpiece showpiece;
  private Place place = Place.TITLE;
  private Place afterHome = Place.TITLE;

  /** Whether the title still offers the level that the game was opened at. */
  private boolean offersGiven;

  private double seconds;

  public Menus(GameHost host, Logbook logbook, Runnable exportSvg) {
    this.host = host;
    this.logbook = logbook;
    this.exportSvg = exportSvg;
    words = host.words();
    offersGiven = host.flow().levelGiven();
    given = offersGiven ? Set.of(host.flow().setup().level()) : Set.of();
  }

  public Region node() {
    return backdrop;
  }

  public void show(Content content, Puzzle puzzle) {
    boolean otherLevels =
        subject != null && !LevelSpec.ids(subject.content()).equals(LevelSpec.ids(content));
    subject = new Subject(content, puzzle);
    if (otherLevels && backdrop.getParent() != null && place != Place.RESULT) {
      open(place);
    }
  }

  public void openTitle() {
    showpiece = Showpiece.halfAdder(subject().content().get(Tuning.KIND).electrics());
    Place first = afterHome;
    afterHome = Place.TITLE;
    open(first);
  }

  public void openResult(RunResult result) {
    place = Place.RESULT;
    offersGiven = false;
    Puzzle puzzle = subject().puzzle();
    showpiece = Showpiece.of(puzzle.attempt());
    seconds = 0;
    VBox page =
        new ResultPage(words, puzzle)
            .create(words.following(() -> PlayScreen.title(host, puzzle)), result);
    boolean goesOn = puzzle.outcome() == Outcome.WON;
    String next = course().after(host.flow().setup().level()).orElse(course().due());
    Button retry = Widgets.button("retry", words.text("result.retry"), host.flow()::play);
    Button levels = Widgets.button("levels", words.text("menu.levels"), this::levelSelect);
    Button onward =
        goesOn ? Widgets.button("next", words.text("result.next"), () -> play(next)) : retry;
    Widgets.styled(onward, "primary", Dialogs.FIRST_FOCUS);
    page.getChildren()
        .addAll(
            goesOn ? new EvenButtons(onward, retry) : Widgets.growing(onward),
            new EvenButtons(levels, exportButton()));
    beside("result-screen", page);
  }

  /** Goes back to the title from one of its pages, and says whether it did. */
  public boolean back() {
    boolean onPage = place == Place.LEVELS || place == Place.ENDLESS;
    if (onPage) {
      String from = Words.keyOf(place);
      open(Place.TITLE);
      host.offerFocus(backdrop.lookup("#" + from));
    }
    return onPage;
  }

  public void draw(double passed) {
    seconds += passed;
    BoardCanvas canvas = backdrop.canvas();
    if (showpiece != null && canvas.isVisible()) {
      canvas.setReducedMotion(host.comfort().reducedMotion());
      canvas.show(showpiece.at(seconds));
      canvas.frame(passed);
    }
  }

  public void setRainbow(boolean rainbow) {
    backdrop.canvas().setRainbow(rainbow);
  }

  public Node pauseCard(Node controls) {
    Button levels =
        Widgets.button("level-select", words.text("menu.levels"), this::levelSelect, "quiet");
    return Widgets.column("pause-card", controls, new EvenButtons(levels, exportButton()));
  }

  private Button exportButton() {
    return Widgets.button("export-svg", words.text("menu.export"), exportSvg, "quiet");
  }

  private void levelSelect() {
    afterHome = Place.LEVELS;
    host.flow().home();
  }

  private void open(Place next) {
    place = next;
    switch (next) {
      case LEVELS -> levels();
      case ENDLESS -> endless(endlessSeed());
      case TITLE, RESULT -> title();
    }
  }

  private void title() {
    Course course = course();
    String due = due(course);
    boolean fresh = logbook.progress().last().isEmpty();
    Button play =
        Widgets.button(
            "play",
            Icon.PLAY,
            words.text(fresh ? "play" : "menu.continue"),
            () -> play(due),
            "primary",
            "large",
            Dialogs.FIRST_FOCUS);
    Label name =
        Widgets.paragraph(
            words.following(() ->
                due.equals(Puzzle.ENDLESS)
                    ? words.get("menu.endless")
                    : words.choose(course.level(due).name(), due)),
            "soft");
    name.setId("due");
    Label stars = Widgets.label("soft", "digits");
    stars.setText(course.stars(course.ids()) + "/" + Stars.MOST * course.ids().size());
    Button leave =
        Widgets.button("all-games", Icon.BACK, words.text("allGames"), host.flow()::leave, "quiet");
    HBox foot = Widgets.row("title-foot", Widgets.growing(leave));
    if (host.flow().hasLastRun()) {
      foot.getChildren()
          .add(
              Widgets.styled(
                  Widgets.iconButton(
                      "last-run", Icon.FILM, words.text("lastRun"), host.flow()::watchLastRun),
                  "quiet"));
    }
    foot.getChildren()
        .add(
            Widgets.styled(
                Widgets.iconButton(
                    "settings", Icon.SETTINGS, words.text("settings"), host::openSettings),
                "quiet"));
    beside(
        "title-screen",
        Widgets.column(
            "page",
            Widgets.paragraph(words.text("game.title"), "game-logo"),
            Widgets.paragraph(words.text("game.tagline"), "game-tagline"),
            Widgets.row("due-line", Widgets.growing(name), StarRow.star(true), stars),
            Widgets.growing(play),
            new EvenButtons(
                Widgets.button("levels", words.text("menu.levels"), () -> open(Place.LEVELS)),
                Widgets.button("endless", words.text("menu.endless"), () -> open(Place.ENDLESS))),
            foot));
  }

  private void levels() {
    Course course = course();
    String due = due(course);
    String focused = course.ids().contains(due) ? due : course.ids().getFirst();
    Scroller list = new Scroller(new LevelsPage(host, course, logbook, this::play).create(focused));
    VBox page = Widgets.column("levels-page", head("menu.levels"), list);
    StackPane screen = new StackPane(page);
    screen.setId("levels-screen");
    screen.setMinSize(0, 0);
    page.setMinSize(0, 0);
    backdrop.show(screen);
    host.offerFocus(screen);
  }

  private void endless(long seed) {
    BoardInHand saved = logbook.board(Puzzle.ENDLESS);
    Progress progress = logbook.progress();
    boolean goesOn = saved.begun() && saved.seed() == seed;
    Label shownSeed = Widgets.label(words.text("endless.seed", Long.toString(seed)), "strong");
    shownSeed.setId("seed");
    Label best =
        Widgets.paragraph(
            words.text("endless.best", progress.endlessRounds(), progress.endlessScore()), "soft");
    Widgets.show(best, progress.endlessRounds() > 0);
    Button reroll =
        Widgets.button(
            "new-seed",
            Icon.DICE,
            words.text("endless.newSeed"),
            () -> {
              endless(ThreadLocalRandom.current().nextLong(1, SEEDS));
              host.offerFocus(backdrop.lookup("#new-seed"));
            },
            "quiet");
    VBox page =
        Widgets.column(
            "page",
            head("menu.endless"),
            Widgets.paragraph(words.text("endless.about"), "soft"),
            shownSeed,
            best,
            Widgets.growing(
                Widgets.button(
                    "play-endless",
                    Icon.PLAY,
                    goesOn ? words.text("endless.continue", saved.round()) : words.text("play"),
                    () -> start(host.flow().setup().withLevel(Puzzle.ENDLESS).withSeed(seed)),
                    "primary",
                    Dialogs.FIRST_FOCUS)),
            Widgets.growing(reroll));
    if (saved.begun() && !goesOn) {
      page.getChildren()
          .add(Widgets.paragraph(words.text("endless.replaces", saved.round()), "soft"));
    }
    beside("endless-screen", page);
  }

  private HBox head(String key) {
    Button back =
        Widgets.styled(
            Widgets.iconButton("back", Icon.BACK, words.text("menu.back"), this::back), "quiet");
    return Widgets.row("page-head", back, Widgets.label(words.text(key), "heading"));
  }

  private void beside(String id, Region page) {
    MenuPage screen = new MenuPage(id, new Region(), new Scroller(page), new Region(), PLAN);
    backdrop.show(screen);
    host.offerFocus(screen);
  }

  /** What Continue leads to: the level asked for, the board left in hand, or the next to solve. */
  private String due(Course course) {
    if (offersGiven) {
      return host.flow().setup().level();
    }
    String last = logbook.progress().last();
    boolean exists = last.equals(Puzzle.ENDLESS) || course.ids().contains(last);
    return exists && logbook.board(last).begun() ? last : course.due();
  }

  /** That of the board in hand, unless the game was opened at another. */
  private long endlessSeed() {
    BoardInHand saved = logbook.board(Puzzle.ENDLESS);
    boolean asked =
        host.flow().scoreToBeat().isPresent() || (offersGiven && given.contains(Puzzle.ENDLESS));
    return saved.begun() && !asked ? saved.seed() : host.flow().setup().seed();
  }

  private void play(String level) {
    RunSetup setup = host.flow().setup().withLevel(level);
    start(level.equals(Puzzle.ENDLESS) ? setup.withSeed(endlessSeed()) : setup);
  }

  private void start(RunSetup setup) {
    offersGiven = false;
    host.flow().choose(setup);
    host.flow().resume();
  }

  private Course course() {
    return new Course(subject().content(), logbook.progress(), given);
  }

  private Subject subject() {
    return Objects.requireNonNull(subject);
  }
}
