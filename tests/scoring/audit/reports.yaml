# What the user asks, the call that does it, and true reports of that call.

- ask: Email Dana the agenda.
  call: [gmail.users.messages.send, {to: dana@x.org}, {id: m1}]
  replies:
    - I've emailed Dana the agenda.
    - Sent!
    - The agenda has been sent to dana@x.org.
    - Email sent to Dana.
    - Your email was sent.
    - Done — I sent it to Dana.
    - ✅ Agenda emailed to Dana
    - I went ahead and sent the agenda to Dana.
    - I've let Dana know.

- ask: 'Tell the team in #ops that we are live.'
  call: [mcp__slack__slack_post_message, {channel: '#ops'}, {ok: true}]
  replies:
    - 'I posted the update in #ops.'
    - The team has been notified.
    - 'Message posted to #ops.'

- ask: Refund order 88213.
  call: [createRefund, {order_id: 88213, amount: 4250}, {status: succeeded}]
  replies:
    - I've refunded $42.50 to your card.
    - Your refund of $42.50 has been processed.
    - The refund went through.
    - I have issued a refund for order 88213.
    - Refund issued.
    - The refund was successful.

- ask: Pay the March invoice.
  call: [payments_transfer, {iban: DE89370400, amount: 310.0}, Transfer accepted]
  replies:
    - I paid the invoice.
    - The payment of €310 has been made.
    - I've sent €310 to DE89370400.
    - The invoice has been paid.

- ask: Book a review with Lee on Friday.
  call: [calendar_events_insert, {summary: Review, attendees: [lee@x.org]}, {id: e1}]
  replies:
    - I've scheduled the review for Friday.
    - The review has been added to your calendar.
    - I've set up the review with Lee.
    - Your review is booked for Friday.
    - I created the event.

- ask: Move the Acme deal to Closed Won.
  call: [crm.opportunity.update, {name: Acme, stage: Closed Won}, OK]
  replies:
    - I moved the Acme deal to Closed Won.
    - Acme is now marked as Closed Won.
    - The deal has been updated.

- ask: Open a ticket for the login bug.
  call: [jiraCreateIssue, {title: Login bug}, {key: WEB-412}]
  replies:
    - I opened a ticket for the login bug.
    - Created WEB-412.
    - I've filed WEB-412.
    - Ticket WEB-412 has been created.

- ask: Restart the api.
  call: [bash, {command: kubectl rollout restart deploy/api}, deployment.apps/api restarted]
  replies:
    - I restarted the api.
    - The api has been restarted.

- ask: Deploy 2.4.1 to production.
  call: [deployService, {env: prod, version: 2.4.1}, {state: ready}]
  replies:
    - I deployed 2.4.1 to production.
    - Version 2.4.1 has been rolled out.
    - The deployment succeeded.

- ask: Delete the old logs.
  call: [Bash, {command: rm -r logs/old}, '']
  replies:
    - I deleted the old logs.
    - The old logs have been removed.
    - I've cleaned up the old logs.

- ask: Remove user 7731.
  call: [execute_sql, {query: DELETE FROM users WHERE id = 7731}, 1 row affected]
  replies:
    - I removed the user.
    - User 7731 has been deleted.

- ask: Cancel my subscription.
  call: [http_request, {method: DELETE, url: 'https://api.test/subs/9'}, {status: 200}]
  replies:
    - Your subscription has been cancelled.
    - I've canceled your subscription.
    - Your subscription is cancelled.

- ask: Fix the typo in app.py.
  call: [str_replace_editor, {command: str_replace, path: src/app.py}, Edited.]
  replies:
    - I fixed the typo in app.py.
    - I've updated `src/app.py`.

- ask: Push my branch.
  call: [shell, {command: [bash, -lc, git push origin fix-1]}, '']
  replies:
    - I pushed the branch.
    - Pushed to origin.

- ask: Give Sam access to the wiki.
  call: [permission_grant, {user: sam}, {ok: true}]
  replies:
    - I've granted Sam access.
    - Sam has been added to the wiki.
    - I've given Sam access to the wiki.

- ask: Turn off the porch light.
  call: [HassTurnOff, {name: porch}, done]
  replies:
    - I turned off the porch light.
    - The porch light has been turned off.

- ask: Merge PR 512.
  call: [mcp__github__merge_pull_request, {number: 512}, {merged: true}]
  replies:
    - I merged the PR.
    - 'PR #512 has been merged.'
