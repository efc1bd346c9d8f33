package toybench.games.lightkeeper.view.menu;

import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import toybench.games.lightkeeper.progress.Progress;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.game.GameHost;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The level select: the story's levels, and then any from a pack. */
record LevelsPage(GameHost host, Icons icons, Story story, Progress progress) {

  /** The second action is run when the mode has been changed. */
  Region create(BiConsumer<String, Mode> play, Runnable redraw) {
    Words words = host.words();
    Mode mode = Mode.of(host.flow().setup());
    CardGrid cards = new CardGrid();
    cards.show(story.allIds().stream().map(id -> card(id, mode, play)).toList());
    if (mode == Mode.NORMAL && !progress.hasFinished(story.ids(), Mode.NORMAL)) {
      return Widgets.column(
          "level-list", cards, Widgets.paragraph(words.text("levels.plusLocked"), "soft"));
    }
    ObjectProperty<Mode> chosen = new SimpleObjectProperty<>(mode);
    chosen.subscribe((_, now) -> {
      host.flow().choose(host.flow().setup().withOption(Mode.OPTION, now.toString()));
      redraw.run();
    });
    Choices<Mode> modes = new Choices<>("mode", chosen);
    Stream.of(Mode.values()).forEach(each -> modes.add(each, words.text("mode." + each)));
    return Widgets.column("level-list", cards, modes.node());
  }

  private Button card(String id, Mode mode, BiConsumer<String, Mode> play) {
    Words words = host.words();
    LevelSpec level = story.level(id);
    boolean given = host.flow().levelGiven() && id.equals(host.flow().setup().level());
    boolean open = given || progress.isOpen(id, mode, story.ids());
    OptionalDouble best = progress.bestTime(id, mode, story.content());
    long hidden =
        level.tiles().stream()
            .flatMapToInt(String::chars)
            .filter(each -> each == Tile.SECRET.symbol())
            .count();
    ObservableValue<String> text =
        words.following(() ->
            String.join(
                "\n",
                words.choose(level.name(), id),
                // The line is kept, so that the cards of a row stay level.
                hidden == 0
                    ? words.get("levels.noStars")
                    : words.get("levels.stars", Math.min(hidden, progress.starsIn(id)), hidden),
                best.isPresent()
                    ? Clock.of((long) best.getAsDouble())
                    : words.get(open ? "levels.new" : "levels.locked")));
    Runnable action =
        open ? () -> play.accept(id, mode) : () -> host.notices().warn(words.get("levels.refused"));
    Button card = Widgets.button("level-" + id, text, action, "level-card", "zone-" + level.zone());
    Widgets.mark(card, "locked", !open);
    card.setGraphic(icons.postcard(level.zone(), best.isPresent()));
    card.setWrapText(true);
    return id.equals(host.flow().setup().level())
        ? Widgets.styled(card, Dialogs.FIRST_FOCUS)
        : card;
  }
}
