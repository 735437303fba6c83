#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
using namespace std;
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
map<int, int> side, steps;
queue<int> q;
int main() {
    int start, goal = 123804765;
    cin >> start;
    if (start == goal) { cout << 0; return 0; }
    q.push(start), q.push(goal);
    side[start] = 1, side[goal] = 2;
    while (!q.empty()) {
        int cur = q.front(), a[3][3], zx = 0, zy = 0;
        q.pop();
        for (int i = 8, t = cur; i >= 0; i--, t /= 10) {
            a[i / 3][i % 3] = t % 10;
            if (t % 10 == 0) zx = i / 3, zy = i % 3;
        }
        for (int k = 0; k < 4; k++) {
            int x = zx + dx[k], y = zy + dy[k], now = 0;
            if (x < 0 || y < 0 || x > 2 || y > 2) continue;
            swap(a[zx][zy], a[x][y]);
            for (int i = 0; i < 9; i++) now = now * 10 + a[i / 3][i % 3];
            swap(a[zx][zy], a[x][y]);
            if (side[now] == side[cur]) continue;
            if (side[now]) { cout << steps[cur] + steps[now] + 1; return 0; }
            side[now] = side[cur];
            steps[now] = steps[cur] + 1;
            q.push(now);
        }
    }
}
