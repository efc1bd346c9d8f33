package toybench.games.monsterblock.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.concurrent.ThreadLocalRandom;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import toybench.engine.content.Content;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.hud.ControlHints;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Widgets;

/** The title: choose a monster and a block or a city, and play. */
final class TitleScreen {
  private static final int RANDOM_BLOCKS = 99_999;
  private static final int LARGE_CARDS = 3;

  /** A usage event. */
  record MonsterChosen(String monster) {}

  private final GameHost host;
  private final Words words;
  private final Portraits portraits;
  private final Sounds sounds;
  private final Label pitch = Widgets.paragraph("pitch");
  private final Label blurb = Widgets.paragraph("blurb", "soft");
  private final Label best = Widgets.growing(Widgets.paragraph("best", "strong"));
  private final TilePane picker = Widgets.styled(new TilePane(), "picker");
  private final TextField block = new TextField();
  private final List<Node> blockChoice = new ArrayList<>();
  private final Label citySize = Widgets.label("soft", "city-size");
  private final CityList cities;
  private final Button lastRun;
  private final MenuPage page;
  private final Map<String, Button> monsterButtons = new HashMap<>();
  private List<?> shownLineup = List.of();

  TitleScreen(GameHost host, Portraits portraits, Tripo tripo, Sounds sounds) {
    this.host = host;
    this.portraits = portraits;
    this.sounds = sounds;
    words = host.words();
    cities = new CityList(host);
    pitch.setId("pitch");
    lastRun =
        Widgets.iconButton("last-run", Icon.FILM, words.text("lastRun"), host.flow()::watchLastRun);
    HBox header =
        Widgets.row(
            "page-header",
            Widgets.button(
                "all-games",
                Icon.BACK,
                words.text("allGames"),
                host.flow()::leave,
                "quiet",
                "all-games"),
            Widgets.spacer(),
            tripo.wordMark(Tripo.Place.HEADER_LOGO),
            lastRun,
            Widgets.iconButton(
                "settings", Icon.SETTINGS, words.text("settings"), host::openSettings));
    Button play =
        Widgets.button(
            "play", Icon.PLAY, words.text("play"), this::play, "primary", Dialogs.FIRST_FOCUS);
    Label name = Widgets.paragraph(words.text("game.title"), "game-title");
    VBox panel =
        Widgets.column(
            "menu-panel",
            name,
            pitch,
            picker,
            blurb,
            cities.node(),
            blockRow(),
            new EvenButtons(play, tripo.createButton(Tripo.Place.HERO_CREATE)));
    HBox footer =
        Widgets.row(
            "page-footer",
            Widgets.growing(ControlHints.create(host.controls(), words, List.of(Action.values()))),
            Widgets.label(words.text("tripo.footer"), "soft"),
            tripo.wordMark(Tripo.Place.FOOTER_LOGO));
    page = Pages.create("title-screen", header, panel, footer);
  }

  MenuPage page() {
    return page;
  }

  void show(Content content, Round round) {
    SortedMap<String, MonsterSpec> monsters = content.all(MonsterSpec.KIND);
    List<?> lineup = List.of(portraits.monsters(), monsters, content.assets());
    if (!lineup.equals(shownLineup)) {
      shownLineup = lineup;
      showLineup(monsters);
    }
    monsterButtons.forEach(
        (id, button) -> Widgets.mark(button, "chosen", id.equals(round.monsterId())));
    MonsterSpec chosen = monsters.get(round.monsterId());
    blurb
        .textProperty()
        .bind(words.following(() -> chosen == null ? "" : words.choose(chosen.blurb(), "")));
    OptionalLong toBeat = Venue.scoreToBeat(host.flow());
    pitch
        .textProperty()
        .bind(
            toBeat.isPresent()
                ? words.text("title.challenge", toBeat.getAsLong())
                : words.text("title.pitch", round.tuning().round().seconds()));
    Widgets.mark(pitch, "challenge", toBeat.isPresent());
    best.textProperty().bind(bestText());
    block.setText(String.valueOf(host.flow().setup().seed()));
    blockChoice.forEach(control -> Widgets.show(control, !inCity()));
    Widgets.show(citySize, inCity());
    citySize.textProperty().bind(words.text("title.citySize", round.city().buildings().size()));
    cities.show(content);
    Widgets.show(lastRun, host.flow().hasLastRun());
  }

  private ObservableValue<String> bestText() {
    if (host.flow().kind() == RunKind.TUNED) {
      return words.text("run.tuned");
    }
    long score = host.flow().best();
    return score > 0 ? words.text("title.best", score) : words.text("title.noBest");
  }

  private void showLineup(SortedMap<String, MonsterSpec> monsters) {
    monsterButtons.clear();
    picker.getChildren().clear();
    Widgets.mark(picker, "many", monsters.size() > LARGE_CARDS);
    for (String id : portraits.monsters()) {
      MonsterSpec monster = Objects.requireNonNull(monsters.get(id));
      Button button =
          Widgets.button(
              "monster-" + id,
              words.following(() -> words.choose(monster.name(), id)),
              () -> chooseMonster(id),
              "monster-choice");
      button.setGraphic(portraits.of(id));
      button.setWrapText(true);
      button.setMinWidth(0);
      button.setMaxHeight(Double.MAX_VALUE);
      monsterButtons.put(id, button);
      picker.getChildren().add(Widgets.growing(button));
    }
  }

  private Node blockRow() {
    block.setId("block");
    block.setOnAction(_ -> chooseTypedBlock());
    block
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (!focused) {
            chooseTypedBlock();
          }
        });
    Label label = Widgets.label(words.text("title.block"), "strong");
    label.setLabelFor(block);
    Button random =
        Widgets.iconButton(
            "random-block",
            Icon.DICE,
            words.text("title.randomBlock"),
            () -> chooseBlock(1 + ThreadLocalRandom.current().nextInt(RANDOM_BLOCKS)));
    blockChoice.addAll(List.of(label, block, random));
    // The row keeps its height, so that the list above it does not move under the pointer.
    citySize.minHeightProperty().bind(random.heightProperty());
    return Widgets.row("block-row", label, block, random, citySize, best);
  }

  private boolean inCity() {
    return MonsterBlock.inCity(host.flow().setup());
  }

  private void play() {
    if (inCity() || chooseTypedBlock()) {
      host.flow().play();
    }
  }

  private void chooseMonster(String id) {
    host.flow().choose(host.flow().setup().withOption(MonsterSpec.OPTION, id));
    sounds.roar(id);
    host.note(new MonsterChosen(id));
  }

  private boolean chooseTypedBlock() {
    String typed = block.getText().strip();
    if (!typed.matches("-?[0-9]{1,15}")) {
      host.notices().warn(words.get("title.badBlock", typed));
      return false;
    }
    chooseBlock(Long.parseLong(typed));
    return true;
  }

  private void chooseBlock(long number) {
    if (number != host.flow().setup().seed()) {
      host.flow().choose(host.flow().setup().withSeed(number));
    }
  }
}
