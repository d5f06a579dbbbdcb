// A starter bot for all three games. Run it with: trove bot --suite all -- java Starter.java
import java.util.*;

public class Starter {
    static final String MOVES = "UDLR";
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};

    String game = "", wanted = "";
    int combination;
    // Those of the classic game. A puzzle names its own.
    String formula = "(A+B)*C";
    String[] values = {"1", "2", "3", "4"};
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
            if (words[0].equals("stones")) frame.values = Arrays.copyOfRange(words, 1, words.length);
            if (words[0].equals("formula")) frame.formula = words[1];
            if (words[0].equals("line")) frame.combination = number(words[words.length - 1].split("[^-\\d]+")[1]);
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

    /** One step for each robot, around the traps. Both robots may chase the same treasure. */
    String hunt() {
        String answer = "";
        for (int[] robot : robots) answer += pathToNearest(robot, wanted, "*x", ".").charAt(0) + " ";
        return answer;
    }

    /** Works out a formula such as (A+B)*C. The last + or - outside brackets is done last, or else the last *. */
    int valueOf(String part, List<Integer> order) {
        for (String signs : new String[] {"+-", "*"}) {
            for (int at = part.length() - 1, depth = 0; at >= 0; at--) {
                char sign = part.charAt(at);
                depth += sign == ')' ? 1 : sign == '(' ? -1 : 0;
                if (depth > 0 || signs.indexOf(sign) < 0) continue;
                int left = valueOf(part.substring(0, at), order), right = valueOf(part.substring(at + 1), order);
                return sign == '+' ? left + right : sign == '-' ? left - right : left * right;
            }
        }
        if (part.startsWith("(")) return valueOf(part.substring(1, part.length() - 1), order);
        return number(values[order.get(part.charAt(0) - 'A') - 1]);
    }

    /** The whole plan at once: shuffles the stones' positions until their order opens the chest. */
    String stones() {
        int chest = values.length + 1;
        List<Integer> order = new ArrayList<>();
        for (int n = 1; n < chest; n++) order.add(n);
        Random sameEachTime = new Random(1);
        for (int tries = 0; tries < 20000 && valueOf(formula, order) != combination; tries++) Collections.shuffle(order, sameEachTime);
        // Stones after the formula's last letter are fetched only if the chest is still shut.
        String plan = "r".repeat(chest);
        for (int n : order) plan += "l".repeat(chest - n) + "p" + "r".repeat(chest - n) + "d";
        return plan;
    }
}
