package toybench.games.oddarms.rules;

import java.util.List;

/** The game's buttons. */
public enum Action {
  DASH,
  NOVA,
  PICK_1,
  PICK_2,
  PICK_3;

  /** The button of each card on offer, in order. */
  public static final List<Action> PICKS = List.of(PICK_1, PICK_2, PICK_3);
}
