FROM python:3.13-slim
RUN pip install --no-cache-dir uv && useradd --create-home makegood && install -d -o makegood /data
WORKDIR /app
COPY . .
RUN uv sync --frozen --no-dev --no-editable --compile-bytecode --no-cache
ENV PATH=/app/.venv/bin:$PATH MAKEGOOD_HOME=/data HF_HOME=/data/models
USER makegood
VOLUME /data
EXPOSE 8000
CMD ["makegood", "serve", "--host", "0.0.0.0"]
