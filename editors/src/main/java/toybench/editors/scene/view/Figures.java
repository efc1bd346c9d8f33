package toybench.editors.scene.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import toybench.engine.json.Json;
import toybench.engine.model.Model;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.ui.game.SceneArt;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;

/** The models of a level's items. Only those that an edit has changed are made or moved. */
final class Figures {
  /** A large level fills in over a few frames, and the window answers meanwhile. */
  private static final long NANOS_A_FRAME = 40_000_000;

  private record Figure(Model model, Node node, Placement placement) {}

  private final SceneArt art;
  private final Group node = new Group();
  private final Map<Model, ModelView> originals = new HashMap<>();
  private IdentityHashMap<Item, Figure> shown = new IdentityHashMap<>();
  private ObjectNode settings = Json.object();

  Figures(SceneArt art) {
    this.art = art;
  }

  static void stand(Placement placement, Placing placing) {
    Vec3 at = placing.at();
    placement.at(at.x(), at.y(), at.z(), Math.toRadians(placing.turn()));
    placement.apply();
  }

  Node node() {
    return node;
  }

  /** Says whether all of it is shown. */
  boolean show(SceneLevel level, List<Placing> placings) {
    long deadline = System.nanoTime() + NANOS_A_FRAME;
    IdentityHashMap<Item, Figure> next = new IdentityHashMap<>();
    if (settings.equals(level.settings())) {
      level.items().stream()
          .filter(shown::containsKey)
          .forEach(item -> next.put(item, shown.remove(item)));
    }
    settings = level.settings();
    Map<Model, List<Figure>> spare =
        shown.values().stream()
            .collect(Collectors.groupingBy(Figure::model, Collectors.toCollection(ArrayList::new)));
    boolean whole = true;
    for (int index = 0; index < placings.size() && whole; index++) {
      Item item = level.items().get(index);
      if (!next.containsKey(item)) {
        Model model = art.figure(level, item);
        List<Figure> alike = spare.getOrDefault(model, List.of());
        Figure figure = alike.isEmpty() ? make(model) : alike.removeLast();
        stand(figure.placement(), placings.get(index));
        next.put(item, figure);
        whole = System.nanoTime() < deadline;
      }
    }
    node.getChildren()
        .removeAll(
            spare.values().stream()
                .flatMap(List::stream)
                .map(Figure::node)
                .collect(Collectors.toSet()));
    shown = next;
    if (originals.size() > 2 * shown.size()) {
      originals
          .keySet()
          .retainAll(shown.values().stream().map(Figure::model).collect(Collectors.toSet()));
    }
    return whole;
  }

  private Figure make(Model model) {
    Node made = originals.computeIfAbsent(model, ModelView::new).copy().node();
    node.getChildren().add(made);
    return new Figure(model, made, new Placement(made));
  }
}
