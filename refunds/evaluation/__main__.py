"""The process that `runner` starts. It reads the job in its home folder, and prints each result."""

import django

if __name__ == "__main__":
    django.setup()

    from refunds.evaluation.player import play_job

    play_job()
