import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static String chooseMoves(String[] rows) {
        String map = String.join("", rows);
        int width = rows[0].length();
        int[] steps = {-width, width, -1, 1};
        String[] ways = new String[map.length()];
        Queue<Integer> queue = new ArrayDeque<>();
        ways[map.indexOf('@')] = "";
        queue.add(map.indexOf('@'));
        while (map.charAt(queue.peek()) != '$') {
            int cell = queue.remove();
            for (int move = 0; move < steps.length; move++) {
                int next = cell + steps[move];
                if (map.charAt(next) != '*' && ways[next] == null) {
                    ways[next] = ways[cell] + "UDLR".charAt(move);
                    queue.add(next);
                }
            }
        }
        return ways[queue.peek()];
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[] rows = {};
        while (input.hasNextLine()) {
            String line = input.nextLine();
            if (line.startsWith("map ")) {
                rows = new String[Integer.parseInt(line.split(" ")[1])];
                for (int row = 0; row < rows.length; row++) {
                    rows[row] = input.nextLine();
                }
            } else if (line.equals("go")) {
                System.out.println(chooseMoves(rows));
            }
        }
    }
}
