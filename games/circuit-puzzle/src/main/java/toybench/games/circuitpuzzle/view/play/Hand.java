package toybench.games.circuitpuzzle.view.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Turns presses, drags and releases into moves, whatever device makes them. A wire is a drag, or a
 * tap on each of its ends.
 */
final class Hand {
  /** What is in the hand. */
  sealed interface Grip {}

  /** A wire that has its first end. */
  record Drawing(Spot from) implements Grip {}

  /** One of the player's parts, held by one of its nodes. */
  record Carrying(Part part, Spot by) implements Grip {
    Spot target(Aim aim) {
      return part.at().moved(aim.node().x() - by.x(), aim.node().y() - by.y());
    }
  }

  /**
   * A probe, which reads as it is dragged.
   *
   * @param toTip from where it is held
   */
  record Probing(Probes.Lead lead, Vec2 toTip) implements Grip {}

  private final List<Tool> tools;
  private final Probes probes = new Probes();
  private final Deque<Move> moves = new ArrayDeque<>();
  private Attempt attempt;
  private Tool tool;
  private @Nullable Aim aim;
  private @Nullable Grip grip;

  /** Where the button went down, while it is down. */
  private @Nullable Aim pressed;

  /** Whether the grip comes from an earlier tap, so that this press ends it. */
  private boolean finishing;

  Hand(Attempt attempt) {
    this.attempt = attempt;
    tools = Tool.allFor(attempt);
    tool = attempt.faultsLeft() > 0 ? Tool.VOLTS : Tool.WIRE;
  }

  Attempt attempt() {
    return attempt;
  }

  /** Goes to another moment of the same board, and lets go of what it was doing. */
  void jumpTo(Attempt other) {
    attempt = other;
    moves.clear();
    cancel();
  }

  Probes probes() {
    return probes;
  }

  Tool tool() {
    return tool;
  }

  Optional<Aim> aim() {
    return Optional.ofNullable(aim);
  }

  Optional<Grip> grip() {
    return Optional.ofNullable(grip);
  }

  void choose(Tool chosen) {
    cancel();
    tool = chosen;
  }

  void nextTool(int step) {
    choose(tools.get(Math.floorMod(tools.indexOf(tool) + step, tools.size())));
  }

  void make(Move move) {
    cancel();
    moves.add(move);
  }

  /** The oldest move that the rules have not had yet. */
  Optional<Move> nextMove() {
    return Optional.ofNullable(moves.poll());
  }

  /** With null, it points at nothing. */
  void point(@Nullable Aim at) {
    aim = at;
    if (at != null && grip instanceof Probing(Probes.Lead lead, Vec2 toTip)) {
      probes.put(lead, at.moved(toTip).contact(attempt.settled().circuit()));
    }
  }

  /** Whether there is anything to press: the board, or a handle that sticks out over its edge. */
  boolean reaches(Aim at) {
    return at.near(attempt.board()) || (tool.measures() && probes.heldBy(at).isPresent());
  }

  void press(Aim at) {
    pressed = at;
    finishing = grip != null;
    if (grip == null && reaches(at)) {
      grip = gripAt(at);
    }
    point(at);
  }

  /** Begins to drag a probe from the meter. */
  void take(Probes.Lead lead) {
    cancel();
    grip = new Probing(lead, Vec2.ZERO);
  }

  /** Ends a drag that began off the board: of a part from the tray, or a probe from the meter. */
  void drop(Aim at) {
    pressed = at;
    release(at, false);
  }

  /**
   * Lets the button go.
   *
   * @param tapLifts whether a tap on one's own part picks it up, instead of only showing its table
   */
  void release(Aim at, boolean tapLifts) {
    Aim began = pressed;
    if (began == null) {
      return;
    }
    pressed = null;
    point(at);
    boolean tap =
        !finishing
            && (began.node().equals(at.node())
                || began.end(attempt.board()).equals(at.end(attempt.board())));
    Aim tip = grip instanceof Probing probing ? at.moved(probing.toTip()) : at;
    if (!tip.near(attempt.board())) {
      dropOffTheBoard();
      return;
    }
    switch (grip) {
      case Drawing(Spot from) -> finishWire(from, at, tap ? began : null);
      case Carrying carrying -> {
        if (!carrying.target(at).equals(carrying.part().at())) {
          make(Move.shift(carrying.by(), carrying.target(at)));
        } else if (finishing || !tapLifts) {
          cancel();
        }
      }
      case Probing _ -> {
        probes.choose(Probes.Lead.RED);
        cancel();
      }
      case null -> use(at);
    }
  }

  /** The other button: it lets go of what is held, works the black probe, or erases. */
  void other(Aim at) {
    if (grip != null) {
      cancel();
    } else if (tool.measures()) {
      Spot contact = at.contact(attempt.settled().circuit());
      if (probes.place(Probes.Lead.BLACK).equals(Optional.of(contact))
          || !at.near(attempt.board())) {
        probes.lift(Probes.Lead.BLACK);
      } else {
        probes.put(Probes.Lead.BLACK, contact);
      }
    } else if (tool.kind() == Tool.Kind.PART && at.part(attempt.board()).isEmpty()) {
      choose(Tool.WIRE);
    } else if (at.near(attempt.board())) {
      make(Move.erase(at.point()));
    }
  }

  void cancel() {
    grip = null;
    pressed = null;
    finishing = false;
  }

  /** The node that solder would reach: a gate's own, or the nearest of a wire. */
  Spot repairAt(Aim at) {
    return at.part(attempt.board())
        .filter(part -> part.kind().isGate())
        .map(Part::at)
        .orElseGet(() -> at.contact(attempt.settled().circuit()));
  }

  private @Nullable Grip gripAt(Aim at) {
    Optional<Part> part = at.part(attempt.board());
    if (tool.measures()) {
      return probeAt(at, part.filter(Hand::isSwitch).isPresent());
    }
    if (tool.kind() != Tool.Kind.WIRE) {
      return null;
    }
    return part.filter(found -> !found.fixed())
        .<Grip>map(own -> new Carrying(own, at.node()))
        .orElseGet(() -> new Drawing(at.end(attempt.board())));
  }

  /** A probe is taken by its handle or its tip. Anywhere else but on a switch, one is put down. */
  private @Nullable Probing probeAt(Aim at, boolean onSwitch) {
    Probes.Lead held = probes.heldBy(at).orElse(null);
    if (held != null) {
      Spot tip = probes.place(held).orElseThrow();
      return new Probing(held, new Vec2(tip.x() - at.point().x(), tip.y() - at.point().y()));
    }
    return onSwitch ? null : new Probing(probes.under(at).orElse(probes.chosen()), Vec2.ZERO);
  }

  /** A first tap leaves the wire in the hand, unless it was on a switch or a gate. */
  private void finishWire(Spot from, Aim at, @Nullable Aim tapped) {
    Spot to = at.end(attempt.board());
    if (tapped == null) {
      cancel();
      if (!to.equals(from)) {
        make(Move.wire(from, to));
      }
      return;
    }
    Optional<Part> part = tapped.part(attempt.board());
    if (part.filter(Hand::isSwitch).isPresent()) {
      make(Move.flip(tapped.node()));
    } else if (part.filter(found -> found.kind().isGate()).isPresent()) {
      cancel();
    } else if (!attempt.settled().circuit().wiring().layout().takesEnd(from)) {
      // The rules refuse it, and so the player hears why.
      make(Move.wire(from, from));
    }
  }

  private void dropOffTheBoard() {
    if (grip instanceof Probing probing) {
      probes.lift(probing.lead());
    }
    cancel();
  }

  private void use(Aim at) {
    if (at.part(attempt.board()).filter(Hand::isSwitch).isPresent()) {
      make(Move.flip(at.node()));
      return;
    }
    switch (tool.kind()) {
      case PART -> {
        make(Move.place(tool.slot(), at.node()));
        // Wiring is what follows, and a stray press should not cost another part.
        if (attempt.canPlace(tool.slot(), at.node())) {
          tool = Tool.WIRE;
        }
      }
      case ERASER -> make(Move.erase(at.point()));
      case SOLDER -> make(Move.repair(repairAt(at)));
      case WIRE, VOLTS, OHMS -> cancel();
    }
  }

  private static boolean isSwitch(Part part) {
    return part.kind() == PartKind.SWITCH;
  }
}
