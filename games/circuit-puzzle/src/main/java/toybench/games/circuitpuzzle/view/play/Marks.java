package toybench.games.circuitpuzzle.view.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;
import toybench.games.circuitpuzzle.view.board.Inks;
import toybench.games.circuitpuzzle.view.board.Pen;
import toybench.games.circuitpuzzle.view.board.Symbols;

/** Draws over the board what the hand is about to do, the probes and the cursor. */
final class Marks {
  private static final Color RED_PROBE = Color.web("#ff4d5e");
  private static final Color BLACK_PROBE = Color.web("#07070f");

  /** A search for a way is too dear for every frame. */
  private record Question(Snapshot now, Hand.Grip grip, Spot to, List<Block> movers) {}

  private final Hand hand;

  private @Nullable Question asked;
  private Optional<List<Wire>> answer = Optional.empty();

  Marks(Hand hand) {
    this.hand = hand;
  }

  /**
   * A finger that has left the screen points at nothing, unless it has left something in the hand.
   */
  void draw(Pen pen, boolean pointing) {
    Aim aim = hand.aim().filter(at -> pointing && at.near(hand.attempt().board())).orElse(null);
    switch (hand.grip().orElse(null)) {
      case Hand.Drawing drawing -> wire(pen, drawing, aim);
      case Hand.Carrying carrying -> carried(pen, carrying, aim);
      case Hand.Probing _ -> {}
      case null -> {
        if (aim != null) {
          hover(pen, aim);
        }
      }
    }
    if (hand.tool().measures() || hand.tool().equals(Tool.SOLDER)) {
      for (Probes.Lead lead : Probes.Lead.values()) {
        hand.probes()
            .place(lead)
            .ifPresent(tip -> probe(pen, lead, tip, hand.tool().measures() ? 1 : 0.4));
      }
    }
  }

  /** Four corners round a node. */
  static void cursor(Pen pen, Vec2 at) {
    for (int corner = 0; corner < 4; corner++) {
      double x = corner % 2 == 0 ? -0.5 : 0.5;
      double y = corner < 2 ? -0.5 : 0.5;
      pen.line(
          List.of(
              new Vec2(at.x() + x / 2, at.y() + y),
              new Vec2(at.x() + x, at.y() + y),
              new Vec2(at.x() + x, at.y() + y / 2)),
          Inks.ACCENT,
          0.08);
    }
  }

  /** The nodes on which no wire can end, for the tuner. */
  static void blocked(Pen pen, Layout layout) {
    new Block(new Spot(0, 0), layout.board().width(), layout.board().height())
        .spots().stream()
            .filter(spot -> !layout.takesEnd(spot))
            .forEach(spot -> shade(pen, new Block(spot, 1, 1), Inks.DANGER));
  }

  private void hover(Pen pen, Aim aim) {
    Board board = hand.attempt().board();
    Optional<Part> part = aim.part(board);
    if (part.filter(found -> found.kind() == PartKind.SWITCH).isPresent()) {
      shade(pen, part.orElseThrow().body(), Inks.ACCENT);
      return;
    }
    switch (hand.tool().kind()) {
      case WIRE ->
          part.filter(found -> !found.fixed())
              .ifPresentOrElse(
                  own -> shade(pen, own.body(), Inks.ACCENT),
                  () -> target(pen, aim.end(board), Inks.ACCENT));
      case PART -> {
        int slot = hand.tool().slot();
        Symbols.part(
            pen,
            hand.attempt().slots().get(slot).part(aim.node()),
            hand.attempt().canPlace(slot, aim.node()) ? Inks.ACCENT : Inks.DANGER);
        if (!hand.attempt().canPlace(slot, aim.node())) {
          cross(pen, aim.node());
        }
      }
      case ERASER ->
          board
              .partAt(aim.node())
              .filter(found -> !found.fixed())
              .ifPresentOrElse(
                  own -> shade(pen, own.body(), Inks.DANGER),
                  () ->
                      board
                          .wireAt(aim.point(), wire -> !wire.fixed())
                          .ifPresent(
                              wire -> pen.line(points(wire), Inks.faded(Inks.DANGER, 0.7), 0.3)));
      case VOLTS, OHMS -> target(pen, aim.contact(hand.attempt().settled().circuit()), Inks.ACCENT);
      case SOLDER ->
          part.filter(found -> found.kind().isGate())
              .ifPresentOrElse(
                  gate -> shade(pen, gate.body(), Inks.ACCENT),
                  () -> {
                    pen.disc(hand.repairAt(aim).point(), 1.1, Inks.faded(Inks.ACCENT, 0.14));
                    target(pen, hand.repairAt(aim), Inks.ACCENT);
                  });
    }
  }

  private void wire(Pen pen, Hand.Drawing drawing, @Nullable Aim aim) {
    Spot from = drawing.from();
    Spot to = aim == null ? from : aim.end(hand.attempt().board());
    if (!to.equals(from)) {
      Optional<List<Wire>> way =
          ask(drawing, to, () -> hand.attempt().route(from, to).map(List::of));
      if (way.isPresent()) {
        pen.line(points(way.get().getFirst()), Inks.faded(Inks.ACCENT, 0.2), 0.36);
        pen.line(points(way.get().getFirst()), Inks.ACCENT, 0.12);
        target(pen, to, Inks.ACCENT);
      } else {
        pen.dashed(List.of(from.point(), to.point()), Inks.DANGER, 0.08);
        cross(pen, to);
      }
    }
    target(pen, from, Inks.ACCENT);
    pen.disc(from.point(), 0.16, Inks.ACCENT);
  }

  private void carried(Pen pen, Hand.Carrying carrying, @Nullable Aim aim) {
    Part part = carrying.part();
    Spot to = aim == null ? part.at() : carrying.target(aim);
    shade(pen, part.body(), Inks.ACCENT);
    if (!to.equals(part.at())) {
      Board board = hand.attempt().board();
      Optional<List<Wire>> rerouted =
          ask(
              carrying,
              to,
              () ->
                  board
                      .withMoved(part, to)
                      .map(moved ->
                          moved.wires().stream()
                              .filter(wire -> !board.wires().contains(wire))
                              .toList()));
      rerouted.ifPresentOrElse(
          wires -> wires.forEach(wire -> pen.dashed(points(wire), Inks.ACCENT, 0.1)),
          () -> cross(pen, to));
      Symbols.part(pen, part.movedTo(to), rerouted.isPresent() ? Inks.ACCENT : Inks.DANGER);
    }
  }

  private Optional<List<Wire>> ask(Hand.Grip grip, Spot to, Supplier<Optional<List<Wire>>> search) {
    List<Block> movers =
        LevelSpec.listed(hand.attempt().level().movers()).stream()
            .map(mover -> mover.blockAt(hand.attempt().moverSeconds()))
            .toList();
    Question question = new Question(hand.attempt().settled(), grip, to, movers);
    if (!question.equals(asked)) {
      asked = question;
      answer = search.get();
    }
    return answer;
  }

  /** The signs tell the two apart without colour. */
  private static void probe(Pen pen, Probes.Lead lead, Spot tip, double opacity) {
    boolean red = lead == Probes.Lead.RED;
    Color rim = Inks.faded(Color.WHITE, opacity);
    Color body = Inks.faded(red ? RED_PROBE : BLACK_PROBE, opacity);
    Vec2 end = Probes.along(lead, tip, 1);
    List<Vec2> handle = List.of(Probes.along(lead, tip, 0.4), end);
    pen.ring(tip.point(), 0.2, rim, 0.05);
    pen.line(List.of(tip.point(), end), rim, 0.07);
    pen.line(handle, rim, 0.34);
    pen.disc(end, 0.31, rim);
    pen.line(handle, body, 0.26);
    pen.disc(end, 0.27, body);
    pen.line(
        List.of(new Vec2(end.x() - 0.13, end.y()), new Vec2(end.x() + 0.13, end.y())), rim, 0.07);
    if (red) {
      pen.line(
          List.of(new Vec2(end.x(), end.y() - 0.13), new Vec2(end.x(), end.y() + 0.13)), rim, 0.07);
    }
  }

  private static void target(Pen pen, Spot at, Color colour) {
    pen.disc(at.point(), 0.32, Inks.faded(colour, 0.16));
    pen.ring(at.point(), 0.32, colour, 0.05);
  }

  private static void cross(Pen pen, Spot at) {
    for (double lean : new double[] {-0.28, 0.28}) {
      pen.line(
          List.of(new Vec2(at.x() - 0.28, at.y() - lean), new Vec2(at.x() + 0.28, at.y() + lean)),
          Inks.DANGER,
          0.1);
    }
  }

  private static void shade(Pen pen, Block block, Color colour) {
    pen.plate(
        new Vec2(block.at().x() - 0.5, block.at().y() - 0.5),
        new Vec2(block.width(), block.height()),
        0.2,
        Inks.faded(colour, 0.16));
  }

  private static List<Vec2> points(Wire wire) {
    return wire.path().stream().map(Spot::point).toList();
  }
}
