// A starter bot for all three games. Run it with: trove bot --suite all -- java Starter.java
import java.util.*;

public class Starter {
    static final String MOVES = "UDLR";
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};

    String game = "", wanted = "";
    int combination;
    List<String> board = new ArrayList<>();
    List<int[]> robots = new ArrayList<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Starter frame = new Starter();
        while (in.hasNextLine()) {
            String[] words = in.nextLine().split(" ");
            if (words[0].equals("game")) frame.game = words[1];
            if (words[0].equals("map")) while (frame.board.size() < number(words[1])) frame.board.add(in.nextLine());
            if (words[0].equals("want") && number(words[2]) > 0) frame.wanted += words[1].charAt(0);
            if (words[0].equals("robot")) frame.robots.add(new int[] {number(words[2]), number(words[3])});
            if (words[0].equals("line")) frame.combination = number(words[words.length - 1].split("\\D+")[1]);
            if (words[0].equals("go")) {
                System.out.println(frame.answer());
                System.out.flush();
                frame = new Starter();
            }
        }
    }

    static int number(String word) {
        return Integer.parseInt(word);
    }

    String answer() {
        return game.equals("pacman") ? pacman() : game.equals("hunt") ? hunt() : stones();
    }

    /** Breadth-first search: the moves to the closest cell that shows one of the goal symbols. */
    String pathToNearest(int[] start, String goals, String blocked, String otherwise) {
        String[][] paths = new String[board.size()][board.get(0).length()];
        paths[start[0]][start[1]] = "";
        Deque<int[]> queue = new ArrayDeque<>();
        for (int[] cell = start; cell != null; cell = queue.poll()) {
            String path = paths[cell[0]][cell[1]];
            if (goals.indexOf(board.get(cell[0]).charAt(cell[1])) >= 0) return path.isEmpty() ? otherwise : path;
            for (int move = 0; move < 4; move++) {
                int row = cell[0] + DOWN[move], column = cell[1] + RIGHT[move];
                if (row < 0 || row >= paths.length || column < 0 || column >= paths[row].length) continue;
                if (paths[row][column] != null || blocked.indexOf(board.get(row).charAt(column)) >= 0) continue;
                paths[row][column] = path + MOVES.charAt(move);
                queue.add(new int[] {row, column});
            }
        }
        return otherwise;
    }

    String pacman() {
        int row = 0;
        while (!board.get(row).contains("@")) row++;
        return pathToNearest(new int[] {row, board.get(row).indexOf('@')}, "$", "*", "U");
    }

    /** One step for each robot, round the traps. Both robots may well chase the same treasure. */
    String hunt() {
        String answer = "";
        for (int[] robot : robots) answer += pathToNearest(robot, wanted, "*x", ".").charAt(0) + " ";
        return answer;
    }

    /** The whole plan at once. The stone worth n lies at position n, and the chest is at 5. */
    String stones() {
        List<Integer> order = Arrays.asList(1, 2, 3, 4);
        Random sameEachTime = new Random(1);
        while ((order.get(0) + order.get(1)) * order.get(2) != combination) Collections.shuffle(order, sameEachTime);
        String plan = "rrrrr";
        for (int n : order) plan += "l".repeat(5 - n) + "p" + "r".repeat(5 - n) + "d";
        return plan;
    }
}
