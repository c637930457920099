"""Crawls a site as a backend would, and prints its pages."""

import argparse
import json
import sys
import uuid

import boto3
from botocore.config import Config

# The local stack takes any region and credentials. On AWS, boto3 finds your own.
LOCAL = {"region_name": "us-east-1", "aws_access_key_id": "local", "aws_secret_access_key": "local"}


class Mannerly:
    def __init__(self, stack):
        self.stack = stack
        self.sqs = self._client("sqs")
        self.functions = self._client("lambda")

    def _client(self, service):
        local = {"endpoint_url": self.stack[service], **LOCAL} if service in self.stack else {}
        # The API function may take up to 60 s, which is boto3's own limit.
        return boto3.client(service, config=Config(read_timeout=65), **local)

    def send(self, message):
        self.sqs.send_message(QueueUrl=self.stack["jobsQueue"], MessageBody=json.dumps(message))

    def receive(self, handle):
        """Waits up to 20 s for an event, and acknowledges it only once it has been handled."""
        queue = self.stack["resultsQueue"]
        for delivery in self.sqs.receive_message(QueueUrl=queue, WaitTimeSeconds=20).get("Messages", []):
            handle(json.loads(delivery["Body"]))
            self.sqs.delete_message(QueueUrl=queue, ReceiptHandle=delivery["ReceiptHandle"])

    def call(self, **call):
        reply = self.functions.invoke(FunctionName=self.stack["apiFunction"], Payload=json.dumps(call))
        answer = json.load(reply["Payload"])
        if "FunctionError" in reply or "error" in answer:
            raise RuntimeError(answer)
        return answer

    def pages(self, tenant, job_id):
        cursor = {}
        while True:
            result = self.call(op="get", tenant=tenant, id=job_id, **cursor)
            yield from result["pages"]
            if "cursor" not in result:
                return
            cursor = {"cursor": result["cursor"]}


def while_a_person_waits(mannerly, message):
    while True:
        # The same message again starts nothing, so this only waits longer.
        result = mannerly.call(op="run", tenant=message["tenant"], message=message)
        if result["status"] not in ("queued", "running"):
            return result


def through_the_queues(mannerly, message):
    mannerly.send(message)
    # A real backend receives for as long as it runs, and saves each event in its database.
    saved = {}
    while message["id"] not in saved:
        mannerly.receive(lambda event: saved.setdefault(event.get("id"), event))
    return saved[message["id"]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stack_file", type=argparse.FileType(), help="holds what `mannerly dev --json` prints")
    parser.add_argument("url")
    parser.add_argument("bot", nargs="?")
    parser.add_argument("--queues", action="store_true", help="send a message, and wait for its event")
    args = parser.parse_args()

    mannerly = Mannerly(json.load(args.stack_file))
    message = {"kind": "site", "id": str(uuid.uuid4()), "tenant": "acme", "bot": args.bot, "url": args.url, "maxPages": 5}
    result = (through_the_queues if args.queues else while_a_person_waits)(mannerly, message)
    if result["status"] != "done":
        sys.exit("{status}: {message}".format(**result))
    for page in mannerly.pages(result["tenant"], result["id"]):
        print(page.get("status") or page["reason"], page["url"], json.dumps(page.get("title", "")))


if __name__ == "__main__":
    main()
