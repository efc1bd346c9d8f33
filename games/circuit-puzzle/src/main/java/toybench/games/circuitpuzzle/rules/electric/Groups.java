package toybench.games.circuitpuzzle.rules.electric;

import java.util.Arrays;

/** Numbers that are joined into groups. The lowest of a group stands for it. */
final class Groups {
  private final int[] parent;

  Groups(int size) {
    parent = new int[size];
    Arrays.setAll(parent, member -> member);
  }

  void join(int one, int other) {
    int first = of(one);
    int second = of(other);
    parent[Math.max(first, second)] = Math.min(first, second);
  }

  int of(int member) {
    int root = member;
    while (parent[root] != root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }
}
