"""Challenges through the API."""

from tests.serving.playing import deal, solve


class Challenge:
    """Made by `maker`, of `game` or else of a new classic."""

    def __init__(self, maker, game=None, **terms):
        self.maker, self.game = maker, game or deal(maker)
        answer = maker.post("/api/challenges", json={"ticket": self.game["ticket"], **terms})
        assert answer.status_code == 200, answer.text
        self.id, self.code = answer.json()["id"], answer.json()["code"]
        self.path = f"/api/challenges/{self.id}"

    def knock(self, client, name=None):
        return client.post(f"{self.path}/entries", json={"name": name})

    def join(self, client, name=None):
        answer = self.knock(client, name)
        assert answer.status_code == 200, answer.text
        return answer.json()["game"]

    def play(self, client, name, seconds=100, **facts):
        return solve(client, seconds, self.join(client, name), **facts)

    def report(self, client, filled, **more):
        answer = client.post(f"{self.path}/progress", json={"filled": filled, **more})
        assert answer.status_code == 204, answer.text

    def change(self, path="", **terms):
        answer = self.maker.patch(self.path + path, json=terms)
        assert answer.status_code == 204, answer.text

    def table(self, client=None):
        answer = (client or self.maker).get(self.path)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def lines(self, *columns):
        return [tuple(line[column] for column in columns) for line in self.table()["entries"]]
