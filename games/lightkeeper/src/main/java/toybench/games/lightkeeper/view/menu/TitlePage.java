package toybench.games.lightkeeper.view.menu;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.RunSetup;
import toybench.games.lightkeeper.progress.Progress;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The name along the top and the buttons along the bottom, with the scene between them. */
record TitlePage(GameHost host, Icons icons, Story story, Progress progress) {
  /** Under this width the logo is shown at its true size. */
  private static final double ROOM_FOR_LOGO = 480;

  Region create(List<Button> pages) {
    Words words = host.words();
    CardGrid grid = new CardGrid();
    grid.show(pages);
    ImageView logo = icons.logo();
    logo.setAccessibleText(words.get("game.title"));
    Region scene = new Region();
    VBox.setVgrow(scene, Priority.ALWAYS);
    VBox page =
        Widgets.column(
            "title-page",
            head(),
            logo,
            Widgets.label(words.text("game.title"), "local-name"),
            Widgets.paragraph(words.text("game.tagline"), "tagline-plate"),
            scene,
            play(),
            Widgets.column("title-pages", grid));
    page.setMinHeight(Region.USE_PREF_SIZE);
    page.widthProperty()
        .subscribe(width -> Widgets.mark(logo, "small", width.doubleValue() < ROOM_FOR_LOGO));
    return page;
  }

  private HBox head() {
    Words words = host.words();
    HBox head =
        Widgets.row(
            "title-head",
            Widgets.button(
                "all-games", Icon.BACK, words.text("allGames"), host.flow()::leave, "quiet"));
    if (host.flow().hasLastRun()) {
      Button last =
          Widgets.iconButton(
              "last-run", Icon.FILM, words.text("lastRun"), host.flow()::watchLastRun);
      head.getChildren().add(Widgets.styled(last, "quiet"));
    }
    HBox wisps = Widgets.row("wisps");
    for (String id : story.ids()) {
      wisps
          .getChildren()
          .add(icons.wisp(story.level(id).zone(), progress.hasCleared(id, Mode.NORMAL)));
    }
    head.getChildren().addAll(Widgets.spacer(), wisps);
    return head;
  }

  private Button play() {
    Words words = host.words();
    RunSetup setup = host.flow().setup();
    String key = Mode.of(setup) == Mode.PLUS ? "menu.playPlus" : "menu.play";
    return Widgets.button(
        "play",
        Icon.PLAY,
        words.following(
            () -> words.get(key, words.choose(story.level(setup.level()).name(), setup.level()))),
        host.flow()::play,
        "primary",
        Dialogs.FIRST_FOCUS);
  }
}
