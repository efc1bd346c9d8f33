package toybench.games.circuitpuzzle.view.play;

import javafx.scene.input.KeyCode;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Works the hand with keys or a pad: a cursor that steps from node to node, and repeats. */
final class GridCursor {
  private static final double PUSHED = 0.45;
  private static final int FIRST_REPEAT_TICKS = 15;
  private static final int REPEAT_TICKS = 4;

  private final Hand hand;
  private final Konami konami;
  private InputFrame before = InputFrame.NONE;
  private Spot node;
  private int across;
  private int down;
  private int ticksHeld;

  /** It starts on the first part's last pin, which is where work usually does. */
  GridCursor(Hand hand, Konami konami) {
    this.hand = hand;
    this.konami = konami;
    node =
        hand.attempt().board().parts().stream()
            .findFirst()
            .map(part -> part.pins().getLast())
            .orElse(new Spot(0, 0));
  }

  Spot node() {
    return node;
  }

  /** Reads one tick of the player's input, and says whether there was anything in it. */
  boolean read(InputFrame input, boolean pad) {
    boolean used = input.buttons() != 0 || input.move().length() > PUSHED;
    if (used) {
      // It goes on from wherever the mouse or a finger last pointed.
      hand.aim().map(Aim::node).filter(hand.attempt().board()::holds).ifPresent(at -> node = at);
    }
    step(input.move(), pad);
    Aim aim = Aim.at(node);
    if (used) {
      hand.point(aim);
    }
    for (Command command : Command.values()) {
      if (input.pressedSince(before, command) && !(pad && konami.hear(padKey(command)))) {
        obey(command, aim);
      }
    }
    if (before.pressedSince(input, Command.ACT)) {
      hand.release(aim, true);
    }
    before = input;
    return used;
  }

  private void obey(Command command, Aim aim) {
    switch (command) {
      case ACT -> hand.press(aim);
      case ERASE -> hand.other(aim);
      case UNDO -> hand.make(Move.UNDO);
      case REDO -> hand.make(Move.REDO);
      case PREVIOUS_TOOL -> hand.nextTool(-1);
      case NEXT_TOOL -> hand.nextTool(1);
    }
  }

  /** Each axis steps as it is pushed, so rolling from one key to the next adds no stray step. */
  private void step(Vec2 stick, boolean pad) {
    int x = pushed(stick.x());
    int y = pushed(stick.y());
    int freshX = x == across ? 0 : x;
    int freshY = y == down ? 0 : y;
    across = x;
    down = y;
    if (freshX != 0 || freshY != 0) {
      ticksHeld = 0;
      move(freshX, freshY);
      if (pad) {
        konami.hear(
            freshY < 0
                ? KeyCode.UP
                : freshY > 0 ? KeyCode.DOWN : freshX < 0 ? KeyCode.LEFT : KeyCode.RIGHT);
      }
    } else if (++ticksHeld >= FIRST_REPEAT_TICKS
        && (ticksHeld - FIRST_REPEAT_TICKS) % REPEAT_TICKS == 0) {
      move(x, y);
    }
  }

  private void move(int x, int y) {
    Board board = hand.attempt().board();
    node =
        new Spot(
            Math.clamp(node.x() + x, 0, board.width() - 1),
            Math.clamp(node.y() + y, 0, board.height() - 1));
  }

  private static int pushed(double axis) {
    return Math.abs(axis) > PUSHED ? (int) Math.signum(axis) : 0;
  }

  private static KeyCode padKey(Command command) {
    return switch (command) {
      case ACT -> KeyCode.A;
      case ERASE -> KeyCode.B;
      default -> KeyCode.UNDEFINED;
    };
  }
}
