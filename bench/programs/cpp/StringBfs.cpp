#include <bits/stdc++.h>
using namespace std;
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
unordered_map<string, int> d;
int bfs(string start) {
    queue<string> q;
    q.push(start);
    d[start] = 0;
    while (q.size()) {
        string t = q.front();
        q.pop();
        int dist = d[t];
        if (t == "123804765") return dist;
        int k = t.find('0');
        for (int i = 0; i < 4; i++) {
            int a = k / 3 + dx[i], b = k % 3 + dy[i];
            if (a < 0 || a >= 3 || b < 0 || b >= 3) continue;
            swap(t[k], t[a * 3 + b]);
            if (!d.count(t)) d[t] = dist + 1, q.push(t);
            swap(t[k], t[a * 3 + b]);
        }
    }
    return -1;
}
int main() {
    string s;
    cin >> s;
    cout << bfs(s) << endl;
}
