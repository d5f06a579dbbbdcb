import java.util.*;

public class Main
{
    public static void main(String args[])
    {
        Game g = new Game();
        g.play();
    }
}

class Game
{
    static Scanner sc = new Scanner(System.in);
    Player p = new Player();
    TreasureChest t = new TreasureChest();
    Stone one = new Stone("#");
    Stone two = new Stone("@");
    Stone three = new Stone("%");
    Stone four = new Stone("$");
    int max;
    int count = 0;
    boolean win = false;

    public Game()
    {
        boolean ok = false;
        while (ok == false)
        {
            System.out.print("Enter combination for the treasure chest (5-10): ");
            t.combo = sc.nextInt();
            if (t.combo == 5 || t.combo == 6 || t.combo == 7 || t.combo == 8 || t.combo == 9 || t.combo == 10)
                ok = true;
            else
                System.out.print("Invalid combination.\n");
        }
        System.out.print("Enter maximum allowed moves: ");
        max = sc.nextInt();
        sc.nextLine(); // dont delete this
        System.out.print("Enter player name: ");
        p.name = sc.nextLine();
    }

    public String toString()
    {
        String x = p.name + p.holding + "(" + p.pos + ") " + one.look + "(1) " + two.look + "(2) " + three.look + "(3) " + four.look + "(4) ";
        if (win == true)
            x = x + "Treasure\\" + t.combo + "/(5)";
        else
            x = x + "Treasure/" + t.combo + "\\(5)";
        return x;
    }

    public void turn()
    {
        System.out.print("Move (l/r/p/d): ");
        char c = sc.nextLine().charAt(0);
        count = count + 1;
        if (c == 'r' && p.pos != 5) p.pos = p.pos + 1;
        if (c == 'l' && p.pos != 0) p.pos = p.pos - 1;
        if (c == 'p' && p.holding.equals(""))
        {
            if (p.pos == 1) { p.holding = one.look; one.look = ""; }
            if (p.pos == 2) { p.holding = two.look; two.look = ""; }
            if (p.pos == 3) { p.holding = three.look; three.look = ""; }
            if (p.pos == 4) { p.holding = four.look; four.look = ""; }
            if (p.pos == 5 && t.stones.length() > 0)
            {
                p.holding = t.stones.substring(t.stones.length() - 1);
                t.stones = t.stones.substring(0, t.stones.length() - 1);
            }
        }
        if (c == 'd')
        {
            if (p.pos == 1 && one.look.equals("")) { one.look = p.holding; p.holding = ""; }
            if (p.pos == 2 && two.look.equals("")) { two.look = p.holding; p.holding = ""; }
            if (p.pos == 3 && three.look.equals("")) { three.look = p.holding; p.holding = ""; }
            if (p.pos == 4 && four.look.equals("")) { four.look = p.holding; p.holding = ""; }
            if (p.pos == 5) { t.stones = t.stones + p.holding; p.holding = ""; }
        }
        if (t.stones.length() == 4)
        {
            int A = worth(t.stones.charAt(0));
            int B = worth(t.stones.charAt(1));
            int C = worth(t.stones.charAt(2));
            if ((A + B) * C == t.combo) win = true;
        }
    }

    int worth(char c)
    {
        if (c == '#') return 1;
        else if (c == '@') return 2;
        else if (c == '%') return 3;
        else return 4;
    }

    public boolean isOver()
    {
        if (win == true) return true;
        else if (count >= max) return true;
        else return false;
    }

    public void play()
    {
        System.out.println(toString());
        while (isOver() == false)
        {
            turn();
            System.out.println(toString());
        }
        if (win == true) System.out.println("You unlocked the treasure!");
        if (win == false) System.out.println("You lose.");
    }
}

class Player
{
    String name;
    String holding = "";
    int pos = 0;
}

class Stone
{
    String look;

    Stone(String l)
    {
        look = l;
    }
}

class TreasureChest
{
    int combo;
    String stones = "";
}
