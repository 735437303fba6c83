import java.util.*;

// 双向广搜：每次扩展较小的一层
public class 八数码 {
    static final int[][] 相邻 = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};
    static Set<String> 见过 = new HashSet<>();

    static int 搜索(Set<String> 甲, Set<String> 乙, int 步数) {
        if (!Collections.disjoint(甲, 乙)) return 步数;
        if (甲.size() > 乙.size()) return 搜索(乙, 甲, 步数);
        见过.addAll(甲);
        Set<String> 下一层 = new HashSet<>();
        for (String s : 甲) {
            int z = s.indexOf('0');
            for (int p : 相邻[z]) {
                char[] c = s.toCharArray();
                c[z] = c[p];
                c[p] = '0';
                if (!见过.contains(String.valueOf(c))) 下一层.add(String.valueOf(c));
            }
        }
        return 搜索(下一层, 乙, 步数 + 1);
    }

    public static void main(String[] args) {
        try (Scanner sc = new Scanner(System.in)) {
            System.out.println(搜索(Set.of(sc.nextLine().trim()), Set.of("123804765"), 0));
        }
    }
}
