package toybench.games.mousehouse.view.parts;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.view.world.Racers;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * One of the mice in a race, as the screens name and draw it.
 *
 * @param ghost its index among the ghosts; negative for the player
 */
public record Racer(int ghost) {
  public static final Racer PLAYER = new Racer(-1);

  /** The player, and then the ghosts. */
  public static List<Racer> of(Race race) {
    return IntStream.range(-1, race.ghosts().all().size()).mapToObj(Racer::new).toList();
  }

  public boolean isPlayer() {
    return ghost < 0;
  }

  public Mouse in(Race race) {
    return isPlayer() ? race.mouse() : race.ghosts().all().get(ghost).mouse();
  }

  public ObservableValue<String> name(Words words) {
    return words.text(isPlayer() ? "racer.you" : "racer." + ghost);
  }

  public Node face() {
    return dress((isPlayer() ? Emblem.MOUSE : Emblem.GHOST).node());
  }

  /** Gives a node this mouse's colour, as {@code -mh-racer}, and the state {@code :you}. */
  public <T extends Node> T dress(T node) {
    Color colour = isPlayer() ? Racers.PLAYER : Racers.colour(ghost);
    node.setStyle("-mh-racer: #" + colour.toString().substring("0x".length()) + ";");
    Widgets.mark(node, "you", isPlayer());
    return node;
  }
}
